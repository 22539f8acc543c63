import gzip
import json
import re
import subprocess
import sys

from tests.support.site import listing_page


def test_extract_reads_a_gzipped_file_without_langchain(tmp_path):
    path = tmp_path / "page.html.gz"
    path.write_bytes(gzip.compress(listing_page({101: 900, 102: 950, 103: 980})))
    command = ["-X", "importtime", "-m", "mansard", "extract", path, "--base-url", "https://a.example/", "--json"]
    done = subprocess.run([sys.executable, *command], capture_output=True, text=True, check=True, cwd=tmp_path)
    assert json.loads(done.stdout)["offers"][0]["url"] == "https://a.example/flat/101"
    assert "langchain" not in done.stderr


def test_market_answers_about_a_file_and_extract_names_a_missing_one(cli, tmp_path):
    (tmp_path / "page.html").write_bytes(listing_page({101: 900, 102: 1000, 103: 1400}))
    assert "€1,100" in json.loads(cli("market", "Average?", "--url", tmp_path / "page.html", "--json")[1])["output"]
    code, _, error = cli("extract", tmp_path / "none.html")
    assert (code, "Cannot read" in error) == (2, True)


def test_the_rates_of_one_source_share_a_line(cli, tmp_path):
    (tmp_path / "page.html").write_bytes(
        listing_page({101: 900, 102: 1000, 103: 1400}).replace("€".encode(), b"&pound;")
    )
    report = cli("market", "Average in dollars?", "--url", tmp_path / "page.html")[1]
    [line] = [line for line in report.splitlines() if line.startswith("Exchange rate")]
    assert re.fullmatch(r"Exchange rate: [\d.]+ GBP and [\d.]+ USD to the euro \(ECB, [\d-]+\)\.", line)
