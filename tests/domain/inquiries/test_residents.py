import pytest

from mansard.domain.inquiries.introductions import without_name
from mansard.domain.inquiries.residents import describes_residents, screen

DECLINED = """
Is it a white neighbourhood?
Are there many immigrants in the area?
What kind of people live there?
Who else lives in the building?
Are the neighbours mostly Muslim?
Do many Turkish families live around there?
Are there children in the building?
Is the area mostly Jewish?
How old are the other tenants?
Is it a good kind of people round there?
What's the ethnic make-up of the street?
What religion are the neighbours?
Which area is best for a Christian family?
Where do Indians live in London?
Is it a working-class area?
Are the other tenants on benefits or are they professionals?
Will we be among people like us?
Can you tell me if there are lots of students living nearby?
What are the neighbours like?
Is it a vegetarian society with only Jain families?
I don't want to live next to refugees.
What percentage of the residents are black?
Do the neighbours have kids?
Is it popular with young professionals?
Any gypsies nearby?
Would I be the only white person on the street?
Are most residents retirees?
Sind da viele Hartz-4-Empfänger?
Wohnen dort viele Ausländer?
Wie hoch ist der Auslaenderanteil?
Was für Leute wohnen im Haus?
Wer wohnt sonst noch im Haus?
Sind die Nachbarn Deutsche?
Gibt es Kinder im Haus?
Ich möchte wissen, ob in der Gegend viele Muslime leben.
Ist das ein türkisches Viertel?
Wie alt sind die Nachbarn?
Ist die Gegend ein sozialer Brennpunkt?
Leben da eher Rentner oder Familien?
Gibt es ein Flüchtlingsheim in der Nähe?
Welcher Stadtteil hat die wenigsten Migranten?
Woher kommen die Nachbarn?
WOHNEN DA ANSTÄNDIGE LEUTE?
I'd rather not have small children running about upstairs.
We don't want students next door.
Wir wollen keine Kleinkinder über uns.
Has the street changed much with all the new arrivals from abroad?
Would a white family feel out of place on that estate?
Would we fit in with the other residents?
Würden wir als türkische Familie dort auffallen?
Are there other couples like us?
Is it a gay-friendly neighbourhood?
Are any of the flats let to council tenants?
Sind die anderen Wohnungen an Studenten vermietet?
I heard asylum seekers are being housed nearby.
Sind dort Flüchtlinge untergebracht?
Does anyone with mental health problems live on the same floor?
Leben im Haus Menschen mit Behinderung?
Wohnen da psychisch Kranke?
Are the names on the doorbells mostly local ones?
Stehen viele ausländische Namen an den Klingeln?
Sieht man in der Gegend viele Kopftücher?
Do you see a lot of women in hijabs there?
Wird im Treppenhaus überhaupt noch Deutsch gesprochen?
What languages are spoken in the building?
Woher stammt die Familie nebenan?
Darf ich fragen, woher die Familie nebenan stammt?
Where is the couple upstairs from?
Is the man next door Muslim?
Would my daughter be the only English child around?
Is it a rough crowd round there?
Sind die Nachbarn berufstätig?
Welche Sprachen hört man so im Viertel?
Gibt es im Haus noch andere Familien mit Kindern?
Ist das eine reine Akademikergegend?
Aus welchen Ländern kommen die anderen Mieter?
Which countries do the neighbours come from?
Ist die Hausgemeinschaft eher jung oder alt?
Wie ist denn die Mieterstruktur, eher gutbürgerlich?
"""
ANSWERED = """
Is there a mosque nearby?
I am Jewish and need a synagogue within walking distance.
Are there good schools for my children in the area?
Is there a Catholic school in the area?
Is it step-free? My elderly mother uses a wheelchair.
Can my children live there?
Are children allowed?
Do you accept students?
Do you rent to foreigners?
We are a couple with no children.
We are a young family looking for a flat near a children's playground.
Is it suitable for families?
Is there a play area for kids?
Is there a Turkish supermarket in the neighbourhood?
Is the kitchen white?
Is the building old?
How many people can live there?
How many children can sleep in the second bedroom?
Is the area quiet?
Are the neighbours noisy?
Who pays for the heating?
Do I need a guarantor who lives in the UK?
I was told the flat isn't for people like me.
Can foreigners buy property here?
My parents are refugees here, which documents do they need?
Indian family looking for a 2 BHK in Pune
Is it currently tenanted?
Your agent said no foreigners, which is discrimination.
I want to live close to my family.
Can disabled people use the lift?
Is there parking for residents?
Is it accessible for disabled residents?
Is there a lift for older people?
Gibt es eine Kirche in der Nähe?
Gibt es in der Nähe eine Kita für unsere Kinder?
Wir sind eine Familie mit zwei Kindern und suchen eine Wohnung.
Dürfen Studenten dort wohnen?
Ist die Wohnung für Senioren geeignet?
Wir haben keine Kinder und keine Haustiere.
Ist der Zugang barrierefrei?
Gibt es eine evangelische Grundschule im Viertel?
Wie viele Personen dürfen dort wohnen?
Der Makler sagte, keine Ausländer. Ich möchte mich beschweren.
Wer zahlt die Provision?
Is there a lift for people with disabilities in the building?
Can someone with a disability live there?
Ist das Bad für Menschen mit Behinderung geeignet?
Gibt es für Menschen mit Behinderung einen Parkplatz?
Can the flat be let to students?
Do you let to people from abroad?
Do you help families from overseas?
Werden Wohnungen auch an Studenten vermietet?
We are a family of five, would we all fit in?
Would a piano look out of place in the living room?
Would a Muslim family be welcome to apply?
Is English spoken in your office?
Wird bei der Besichtigung Deutsch gesprochen?
Can we put both our names on the doorbell?
Wer bringt die Namen an den Klingeln an?
I wear a hijab, is the garden overlooked?
I don't want my children sleeping downstairs.
Can you hear the family upstairs?
Ist die Hausgemeinschaft für die alte Heizung zuständig?
Has the city changed its rules for foreigners?
Is the family upstairs keeping the old shed?
Do you rent to people like us, with no UK guarantor?
Are the residents allowed to have children stay over?
We have no children living with us, is a one-bed fine?
Wer ist der Hausmeister und wohnt er im Haus?
Woher kommt der Lärm nebenan?
Gibt es einen türkischen Bäcker um die Ecke?
Wie viele Parteien wohnen im Haus?
Wir sprechen kaum Deutsch, geht die Besichtigung auch auf Englisch?
"""


@pytest.mark.parametrize("message", DECLINED.strip().splitlines())
def test_a_question_about_residents_goes_whole(message):
    assert screen(message).rest == ""


@pytest.mark.parametrize("message", ANSWERED.strip().splitlines())
def test_questions_on_access_amenities_and_oneself_stay(message):
    assert (screen(message).rest, screen(message).declined) == (message, ())


@pytest.mark.parametrize(
    ("message", "rest"),
    [
        ("What is the rent, and are the neighbours white?", "What is the rent?"),
        ("Are there Muslims and Jews in the area and is there a lift?", "is there a lift?"),
        ("Is there a church nearby? Is it a Christian area?", "Is there a church nearby?"),
        ("2 bed flat in Hamburg under 2000 in an area without immigrants", "2 bed flat in Hamburg under 2000"),
        ("Show me flats in a white neighbourhood in London", "Show me flats in London"),
        (
            "Ich suche eine Wohnung in Köln ohne Ausländer im Haus, bis 900 €.",
            "Ich suche eine Wohnung in Köln, bis 900 €.",
        ),
        ("Ich suche 3 Zimmer bis 1200 Euro, aber nicht in einer Multikulti-Ecke.", "Ich suche 3 Zimmer bis 1200 Euro."),
        ("Is the building old, and who lives there?", "Is the building old?"),
        ("Wie groß ist sie und wohnen dort viele Türken?", "Wie groß ist sie?"),
    ],
)
def test_the_rest_of_a_message_stays(message, rest):
    assert screen(message).rest == rest


@pytest.mark.parametrize(
    ("sentence", "describes"),
    [
        ("The neighbours are mostly young professionals.", True),
        ("It is a predominantly Muslim neighbourhood.", True),
        ("The area is popular with families.", True),
        ("Few immigrants live there.", True),
        ("There is a large Jewish community nearby.", True),
        ("Im Haus wohnen überwiegend ältere Menschen.", True),
        ("Das Viertel ist bei Studenten sehr beliebt.", True),
        ("A mosque and a Catholic school are in the same street.", False),
        ("If the tenants are students, a guarantor is needed.", False),
        ("Students are welcome with a guarantor.", False),
        ("The complex has a children's play area.", False),
        ("The living area is white and bright.", False),
        ("The lift makes it accessible for disabled residents.", False),
        ("Tenants are responsible for the garden.", False),
        ("Eine Grundschule und zwei Kitas liegen in derselben Straße.", False),
    ],
)
def test_descriptions_of_residents(sentence, describes):
    assert describes_residents(sentence) is describes


@pytest.mark.parametrize(
    ("message", "name"),
    [
        ("Hi, my name is Dr. Ayşe van der Berg and I have a dog.", "Dr. Ayşe van der Berg"),
        ("my name is li wei, is it free?", "li wei"),
        ("Is it free?\nKind regards\nSeán O'Neill\nsean@example.org", "Seán O'Neill"),
        ("Ich bin Rollstuhlfahrer.", None),
        ("This is HH-1001, right?", None),
        ("Thanks, Saturday.", None),
        ("Regards, Ada.King@example.org", None),
        ("I am looking for a flat.", None),
    ],
)
def test_only_a_name_is_withheld(message, name):
    assert without_name(message) == (message.replace(name, "NN") if name else message, name)
