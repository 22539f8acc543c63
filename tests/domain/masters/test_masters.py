import json
from contextlib import closing

import pytest
from openpyxl import Workbook

from mansard.demo.masters import load_masters
from mansard.domain.agency import Agency
from mansard.domain.masters import Masters
from mansard.domain.masters.importing import import_masters

SHEET = """Project,City,Locality,Sale Range,Tower,Unit No,Unit Type,Floor,BHK,Carpet Area (sq ft)
Wren Court,Pune,Baner,1.2-2 Cr,A,101,Flat,Ground,2 BHK,"1,000"
Wren Court,Pune,Baner,1.2-2 Cr,B,102,Duplex,1st,3,1200
Wren Court,Pune,Baner,1.2-2 Cr,B,103,Flat,1,2,big
"""


@pytest.fixture
def masters(agency):
    load_masters(agency)
    return agency.service(Masters)


def test_names_are_found_in_messy_messages_and_not_in_ordinary_words(masters):
    expected = {
        "2bhk aurelia 360 west, 1L rent": ["Aurelia Three Sixty West"],
        "360 west tower b 2502": ["Aurelia Three Sixty West", "Tower B", "2502"],
        "marigld res flat 701 90k": ["Marigold Residency", "Main", "701"],
        "marigold 701 sqft": ["Marigold Residency", "Main"],
        "saffron medows B-902": ["Saffron Meadows", "B Wing", "902"],
        "peacock galleria shop G01": ["Peacock Galleria", "Main", "G01"],
        "sea view flat near a business park, west facing, 360 sqft": [],
    }
    for text, names in expected.items():
        named = masters.find_in(text)
        found = [record.name for record in (*named.projects, *named.towers)] + [unit.number for unit in named.units]
        assert found == names, text
    assert [place.name for place in masters.find_in("shop andheri e").locations] == ["Andheri East"]
    assert masters.find_in("shop andheri west 400 carpet").locations == []


def test_searches_filter_by_type_and_tolerate_a_begun_word(masters):
    [project] = masters.search_projects("aurel")
    assert project.sale_min == 170_000_000
    assert {unit.number for unit in masters.search_units(project.id, unit_type="duplex")} == {"1203", "2503", "4003"}
    assert masters.search_towers(project.id, unit_type="office") == []
    assert masters.search_locations("whitfield")[0].city == "Bengaluru"


def test_an_agency_without_master_data_has_lists_and_remembers_projects(any_agency):
    masters = any_agency.service(Masters)
    assert len(masters.reference_lists()["key_features"]) == 16
    assert masters.find_in("2bhk wren court").projects == []
    project = masters.remember_project("Wren Court", "Pune", "Baner")
    assert project.custom
    assert masters.find_in("2bhk wren court").projects == [project]


def test_an_import_is_seen_by_another_process_and_can_be_repeated(any_agency, tmp_path):
    masters = any_agency.service(Masters)
    assert masters.search_projects("wren") == []
    (path := tmp_path / "stock.csv").write_text(SHEET)
    with closing(Agency(any_agency.settings)) as other:
        first, second = import_masters(other, path), import_masters(other, path)
    assert (first.imported, second.imported, second.updated, second.unchanged) == (5, 0, 0, 5)
    assert [(bad.line, "'big'" in bad.reason) for bad in first.rejected] == [(4, True)]
    named = masters.find_in("wren court 101")
    assert (named.projects[0].sale_min, named.projects[0].currency) == (12_000_000, "INR")
    assert [(unit.floor, unit.bedrooms, unit.area_m2) for unit in named.units] == [(0, 2, 92.9)]


def test_sheets_refer_to_each_other_by_id(agency, tmp_path):
    book = Workbook()
    sheets = {
        "Units": [["Tower ID", "Number", "Carpet"], ["t1", 501, 700]],
        "Towers": [["ID", "Project ID", "Name"], ["t1", "p1", "Oak"]],
        "Projects": [["ID", "Name", "City", "Min Price (Cr)"], ["p1", "Wren Court", "Pune", 1.5]],
        "Lists": [["List", "Value"], ["Flooring", "Kota stone"]],
    }
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "masters.xlsx")
    assert import_masters(agency, tmp_path / "masters.xlsx").rejected == []
    named = agency.service(Masters).find_in("wren court 501")
    assert (named.projects[0].sale_min, named.towers[0].name, named.units[0].area_m2) == (15_000_000, "Oak", 65.03)
    assert agency.service(Masters).reference_lists()["flooring"] == ["Kota stone"]


def test_the_command_reads_nested_json_and_refuses_other_files(cli, tmp_path):
    document = {
        "regions": [{"name": "Pune", "sub_regions": [{"name": "West", "localities": ["Baner"]}]}],
        "reference_lists": {"amenities": ["Gym"]},
    }
    (path := tmp_path / "masters.json").write_text(json.dumps(document))
    code, out, _ = cli("import", "masters", path, "--json")
    assert (code, json.loads(out)["records"]) == (0, {"lists": 1, "locations": 3})
    path.write_text("colour,taste\nred,sweet\n")
    assert cli("import", "masters", path)[0] == 2


def test_what_spreadsheets_add_is_not_taken_for_data(agency, tmp_path):
    rows = [
        "Project,City,Pincode,Unit,BHK",
        "Wren Court,Pune,411 045,101.0,2",
        "Wren Court,Pune,,102,#DIV/0!",
        "Total,,,,2",
    ]
    (path := tmp_path / "stock.csv").write_text("\n".join(rows))
    assert [bad.reason for bad in import_masters(agency, path).rejected] == ["BHK holds the spreadsheet error #DIV/0!"]
    [project] = agency.service(Masters).search_projects("")
    assert project.postcode == "411045"
    assert [unit.number for unit in agency.service(Masters).search_units(project.id)] == ["101"]


def test_a_workbook_with_a_sheet_of_notes_and_padded_figures(agency, tmp_path):
    book = Workbook()
    book.active.title = "Read me"
    for row in (["Kept by the front desk"], ["Ask before changing"]):
        book.active.append(row)
    sheet = book.create_sheet("Stock")
    sheet.append(["Project", "City", "Unit", "Ceiling height (m)", "Min sale price (Cr)"])
    sheet.append(["Wren Court", "Pune", "1,202", "2.750", "1.250"])
    book.save(tmp_path / "masters.xlsx")
    report = import_masters(agency, tmp_path / "masters.xlsx")
    assert (report.rejected, "'Read me'" in report.warnings[0]) == ([], True)
    named = agency.service(Masters).find_in("Wren Court flat 1202")
    assert (named.projects[0].sale_min, named.units[0].height_m) == (12_500_000, 2.75)
