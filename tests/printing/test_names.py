"""Class lists as people type and save them."""

import datetime
import io
from pathlib import Path

import openpyxl
import pytest
import xlwt
from odf import opendocument, table
from odf.text import P

import mazeframe as mf
from tests.printing.reading_back import pages
from tests.support import SAMPLES


def names_in(content, **options):
    return [pupil.name for pupil in mf.read_class_list(content, **options).pupils]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBo Diaz",
        "\n  Ann   Lee \r\n\r\nBo Diaz\r\n",
        "Class 3B\nAnn Lee\nBo Diaz\n",
        "Pupils:\n1. Ann Lee\n2. Bo Diaz\n",
        "Ann Lee,\nBo Diaz,\n,\n",
        "1,Ann Lee,ann@example.org\n2,Bo Diaz,bo@example.org\n",
        'Name,Group\n"Ann Lee",Red\n"Bo Diaz",Blue\n',
        "Student ID,Last name,First name\n7,Lee,Ann\n8,Diaz,Bo\n",
        "sep=;\nName;Vorname;Note\nLee;Ann;1,5\nDiaz;Bo;2,0\n",
        "Spring register,,\n,,\nNo.,Pupil's name,Age\n1,Ann Lee,7\n2,Bo Diaz,8\n",
        "Name:,Mrs Smith\nClass:,4B\n\nFirst name,Last name\nAnn,Lee\nBo,Diaz\n",
        "Nom de l'élève;Prénom de l'élève\nLee;Ann\nDiaz;Bo\n",
        '```\nName\n"Ann\nLee"\nBo Diaz\n```\n',
        "Class name,Pupil name\nOak,Ann Lee\nOak,Bo Diaz",
        "Student,Name\nS001,Ann Lee\nS002,Bo Diaz",
        "Name,Surname\nAnn Lee,Lee\nBo,Diaz",
        "Legal forename,Surname\nAnn,Lee\nBo,Diaz",
        "Legal Forename,Preferred Forename,Surname,Reg\nAnna,Ann,Lee,3B\nRobert,Bo,Diaz,3B",
        "ID,Student Last,Student First Middle,Section\n1,Lee,Ann,100\n2,Diaz,Bo,101",
        "sourcedId,role,username,givenName,familyName,middleName\n"
        "u0,student,al,Ann,Lee,May\nu1,teacher,ms,Mo,Smith,\nu2,student,bd,Bo,Diaz,",
        "Last Name,First Name,Email Address,Quiz\nDate,,,3 May\nPoints,,,10\n"
        "Class average,,,8\nLee,Ann,a@example.org,7\nDiaz,Bo,b@example.org,9",
        "Parent first name,Parent last name,Child\nJo,Lee,Ann Lee\nAl,Diaz,Bo Diaz",
        "Swimmer,Age\nAnn Lee,7\nBo Diaz,8",
        "Имя\tФамилия\nAnn\tLee\nBo\tDiaz\n",
    ],
)
def test_a_class_list_as_people_save_it(text):
    assert names_in(text) == ["Ann Lee", "Bo Diaz"]


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", "|"])
@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("title", ["", "Oak, spring term\n\n", "Class list\nTeacher: Mrs Smith\n"])
def test_a_list_reads_the_same_however_it_is_saved(separator, case, title):
    for heading in ("className,familyName,givenName,age", "Class,Last_Name,First_Name,Age"):
        rows = f"{case(heading)}\nOak,Berg,Klas,6\nOak,Due,Max,7\nOak,Zulu,Given,6\n"
        found = mf.read_class_list(title + rows.replace(",", separator))
        assert [(pupil.name, pupil.age) for pupil in found.pupils] == [
            ("Klas Berg", "6"),
            ("Max Due", "7"),
            ("Given Zulu", "6"),
        ]


@pytest.mark.parametrize("column", [None, "2", "lastfirst"])
def test_a_heading_gets_no_sheet_with_a_column_or_without(column):
    text = 'Student_Number,LastFirst,Term\n700,"Lee, Ann",S1\n701,"Diaz, Bo",S1'
    found = mf.read_class_list(text, column=column)
    assert [pupil.name for pupil in found.pupils] == ["Lee, Ann", "Diaz, Bo"]
    assert found.columns == "names from 'LastFirst'"
    assert names_in("Team,Runner\nRed,Ann\n", column="2") == ["Ann"]


def test_a_heading_that_we_do_not_know_is_asked_about():
    text = "Oppilas,Ikä\nAda,7\nBo,8\n"
    with pytest.raises(mf.FileError, match=r"may be a heading or a pupil.*'Oppilas'"):
        names_in(text, column="1")
    assert names_in(text, column="Oppilas") == ["Ada", "Bo"]


def test_a_huge_list_is_refused():
    with pytest.raises(mf.LimitError, match="lines in a class list"):
        names_in("Ada\n" * 240_000)


@pytest.mark.parametrize("text", ["Lee, Ann\nDiaz, Bo\n", 'Name,Age\n"Lee, Ann",7\n"Diaz, Bo",8\n'])
def test_a_comma_within_a_name(text):
    assert names_in(text) == ["Lee, Ann", "Diaz, Bo"]


@pytest.mark.parametrize("names", [["Pupil 1", "Pupil 2"], ["Sum Yee", "Ann", "Ann"]])
def test_names_that_look_like_something_else(names):
    assert names_in("\n".join(names)) == names


def test_choosing_columns():
    assert names_in("Lee,Ann\n", column="2,1") == ["Ann Lee"]
    assert names_in("Team,Runner\nRed,Ann\n", column="runner") == ["Ann"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name\n\n", "no names"),
        ("Ann,Red\nBo,Blue\n", "line 1.*`column=1`"),
        ('Ann\n"Bo\nCy\n', "line 2"),
        ("Ann,Lee\nJulia,Child\nKim,Day\n", "line 1.*`column=1`"),
        ("Ada\nTom\nName\nJo\n", "line 3 is a heading"),
        ("Name,,Name\nTom,,Ada\n", "'Tom' on line 2.*'Ada' on line 2.*`column=3`"),
        ("Name,,Pupil\nAda,,Omar\n", "'Name' .'Ada'.* or 'Pupil' .'Omar'"),
        ("Class name,Age\nOak,6\nOak,7\n", "only 'Class name' has words"),
        ("Called,Surname\nAda,King\n", "'Called' .* or 'Surname'"),
        ("Name,Age\nLee,Ann,7\n", "line 2"),
    ],
)
def test_an_unclear_list_names_the_line(text, cause):
    with pytest.raises(mf.FileError, match=cause):
        names_in(text)


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("Oak Class\nAda\nBo", [1]),
        ("Hill Primary School\nMrs Smith's class\n\nAda\nBo", [1, 2]),
        ("Klasse 3b\nAda\nBo", [1]),
        ("Ada\nBo\nTotal: 2", [3]),
        ("Ada\nBo\n-----\n2 pupils\nPrinted on 3 May 2026\nPage 1 of 1", [3, 4, 5, 6]),
        ("Group A\nAda\n\nGroup B\nBo", [1, 4]),
        ("Teacher: Mrs Smith\nAda\n# Cy\nBo", [1, 3]),
        ("Name,Quiz\nDate,2026-01-05\nPoints,10\nAda,7\nBo,9\nClass average,8", [2, 3, 6]),
        ('Student,ID\n"    Points Possible",\nAda,7\nBo,8\n"Student, Test",9', [2, 5]),
        ("No.,Name,Mark\n1,Ada,7\n2,Bo,8\n3,,\n4,#N/A,\nMean,,7.5", [4, 5, 6]),
        ("Student list,\nName,Mark\nAda,7\nName,Mark\nBo,8", [1, 4]),
        ("Oak\nName, Level\nAda, 3\nBo, 4", [1]),
        ("Oak Class,\n1,Ada\n2,Bo\nTotal,2", [1, 4]),
        ("Oak Class\n1. Ada\n2.Bo", [1]),
    ],
)
def test_each_line_that_is_not_a_pupil_is_reported(text, skipped):
    found = mf.read_class_list(text)
    assert [pupil.name for pupil in found.pupils] == ["Ada", "Bo"]
    assert [note.line for note in found.skipped] == skipped


@pytest.mark.parametrize(
    "names",
    [
        ["Ada (3B)", "Bo", "Cy"],
        ["Ada (Year 3)", "Bo", "Cy"],
        ["Ada 1", "Bo", "Ada 2"],
        ["Ada Year 3", "Bo Year 4"],
        ["Max", "Min", "Mark Page", "Kimiko Date", "Julia Child", "Sum Yee"],
        ["Thabo", "Given", "Lerato"],
        ["Given", "Thabo"],
        ["Sam 2", "Sam"],
        ["Ann", "Klas Berg", "Max Due", "Lew Grade"],
        ["Date, Kimiko", "Child, Julia"],
    ],
)
def test_no_pupil_is_dropped(names):
    found = mf.read_class_list("\n".join(names))
    assert [pupil.name for pupil in found.pupils] == names
    assert not found.skipped


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Hedgehogs\n\nAda\nBo\nCy", 1),
        ("Mrs Smith\nAda\nBo\nCy", 1),
        ("Ada\nBo\nCy\n\nWell done", 5),
        ("Name,Mark\nAda,1\nBo,3\nAverage,2\nMax,3", 5),
    ],
)
def test_a_line_that_may_be_a_pupil_is_kept_and_reported(text, line):
    found = mf.read_class_list(text)
    assert [note.line for note in found.doubtful] == [line]
    assert line in [pupil.line for pupil in found.pupils]


def test_the_command_reports_skipped_lines_and_turns_names(cli):
    Path("class.txt").write_text("Oak Class\nLovelace, Ada\nAlan Turing\nTotal: 2\n")
    code, _, err = cli("sheet --names class.txt --turn-names --no-key -o class.pdf")
    assert code == 0
    assert "skipped line 1, 'Oak Class'" in err
    assert "skipped line 4, 'Total: 2'" in err
    ada, alan = (page.extract_text() for page in pages("class.pdf"))
    assert "Ada Lovelace" in ada
    assert "Alan Turing" in alan


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "mac-roman"])
def test_another_encoding_is_refused_until_it_is_named(cli, encoding):
    Path("class.csv").write_bytes("Name\nZoë\n".encode(encoding))
    code, _, err = cli("sheet --names class.csv -o class.pdf")
    assert code != 0
    assert "--encoding" in err
    assert "workbook" in err
    assert mf.sheet("class.pdf", names="class.csv", encoding=encoding).names == ["Zoë"]


@pytest.mark.parametrize("encoding", ["klingon", "base64"])
def test_an_unknown_encoding(encoding):
    with pytest.raises(mf.OptionError, match="unknown encoding"):
        names_in(b"Ada", encoding=encoding)


def xlsx(tabs):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in tabs.items():
        tab = workbook.create_sheet(name)
        for row in rows:
            tab.append(row)
        if name == "Oak":
            tab.merge_cells("B2:F2")
    workbook.save(file)
    return file.getvalue()


def xls(tabs):
    workbook, file = xlwt.Workbook(), io.BytesIO()
    for name, rows in tabs.items():
        tab = workbook.add_sheet(name)
        for row, cells in enumerate(rows):
            for column, value in enumerate(cells):
                tab.write(row, column, value)
    workbook.save(file)
    return file.getvalue()


def ods(tabs):
    def cell(value):
        if isinstance(value, datetime.date):
            return table.TableCell(valuetype="date", datevalue=value.isoformat())
        if isinstance(value, int | float):
            return table.TableCell(valuetype="float", value=value)
        made = table.TableCell(valuetype="string")
        made.addElement(P(text=value or ""))
        return made

    workbook, file = opendocument.OpenDocumentSpreadsheet(), io.BytesIO()
    for name, rows in tabs.items():
        tab = table.Table(name=name)
        workbook.spreadsheet.addElement(tab)
        for values in rows:
            row = table.TableRow()
            tab.addElement(row)
            for value in values or [None]:
                row.addElement(cell(value))
    workbook.write(file)
    return file.getvalue()


TABS = {
    "Read me": [["Fill in the next tab"]],
    "Oak": [
        [],
        [None, "Hedgehogs, spring"],
        [],
        [None, "Surname", "First name", "Born", "Level", "Age"],
        [None, "Lovelace", "Ada", datetime.date(2018, 12, 10), 4, 8],
        [],
        [None, "Nowak", " Łucja\n", datetime.date(2019, 1, 2), 2.5, None],
        [None, "Average", None, None, 3.25, 8],
    ],
    "Elm": [["Name"], ["Bo"]],
}


@pytest.mark.parametrize("saved", [xlsx, xls, ods])
def test_a_workbook_gives_the_pupils_of_the_clean_csv(saved):
    found = mf.read_class_list(saved(TABS))
    clean = mf.read_class_list("Name,Level,Age\nAda Lovelace,4,8\nŁucja Nowak,2.5,\n")
    assert found.pupils == clean.pupils
    assert clean.pupils == [mf.Pupil("Ada Lovelace", "4", "8"), mf.Pupil("Łucja Nowak", "2.5")]
    assert [note.line for note in found.skipped] == [2, 8]
    assert (found.tab, found.other_tabs) == ("Oak", ["Read me", "Elm"])
    assert names_in(saved(TABS), tab="elm") == ["Bo"]


def test_a_list_with_no_heading_away_from_the_corner():
    rows = [["Oak Class"], [], [None, "Ada"], [None, "Bo"]]
    assert names_in(xlsx({"Notes": [["Hello"]], "List": rows})) == ["Ada", "Bo"]


def test_the_command_says_which_tab_it_read(cli):
    Path("class.xlsx").write_bytes(xlsx({"One": [["Name"], ["Ada"]], "Two": [["Name"], ["Bo"]]}))
    code, _, err = cli("sheet --names class.xlsx -o class.pdf")
    assert code == 0
    assert "from the tab 'One', and not from 'Two'; choose another with --tab" in err


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (xlsx(TABS)[:900], {}, "not a workbook that can be read"),
        (xlsx({}), {}, "no names"),
        (xlsx(TABS), {"tab": "Ash"}, "no tab 'Ash'.*'Oak'"),
        (b"Ada", {"tab": "1"}, "not a workbook"),
    ],
    ids=["cut short", "empty", "no such tab", "text"],
)
def test_a_workbook_that_gives_no_names(content, options, cause):
    with pytest.raises(mf.FileError, match=cause):
        names_in(content, **options)


def test_hidden_rows_errors_and_merged_cells():
    def read(name):
        found = mf.read_class_list((SAMPLES / name).read_bytes())
        return [(pupil.name, pupil.age) for pupil in found.pupils], found.skipped

    pupils, (hidden,) = read("hidden-row.xlsx")
    assert ([name for name, _ in pupils], hidden.reason) == (["Ann", "Cy"], "is hidden")
    assert "#N/A" in read("error-cell.xlsx")[1][0].text
    assert read("merged-age.xlsx")[0][:3] == [("Ann", "6"), ("Bob", "6"), ("Cy", "6")]
    with pytest.raises(mf.FileError, match="duration"):
        read("long-duration.xlsx")


def marked_xls():
    workbook, file = xlwt.Workbook(), io.BytesIO()
    tab = workbook.add_sheet("Oak")
    for row, name in enumerate(["Name", "Ann", "Bob", "Cy"]):
        tab.write(row, 0, name)
    tab.write(0, 1, "Age")
    tab.write_merge(1, 3, 1, 1, 6)
    tab.row(2).hidden = True
    tab.row(4).set_cell_error(0, "#N/A!")
    workbook.save(file)
    return file.getvalue()


def marked_ods():
    content = ods({"Oak": [["Name", "Age"], ["Ann", 6], ["Bob"], ["Cy"], ["#N/A"]]})
    workbook, file = opendocument.load(io.BytesIO(content)), io.BytesIO()
    rows = workbook.getElementsByType(table.TableRow)
    rows[2].setAttribute("visibility", "collapse")
    rows[1].childNodes[1].setAttribute("numberrowsspanned", 3)
    workbook.write(file)
    return file.getvalue()


@pytest.mark.parametrize("saved", [marked_xls, marked_ods])
def test_the_same_in_the_other_formats(saved):
    found = mf.read_class_list(saved())
    assert found.pupils == [mf.Pupil("Ann", age="6"), mf.Pupil("Cy", age="6")]
    assert [note.line for note in found.skipped] == [3, 5]


def test_a_tab_that_is_not_in_use_cannot_stop_the_run():
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    workbook.active["A1"] = workbook.active["XFD1000000"] = "far"
    for row in ["Name"], ["Ada"]:
        (workbook["Oak"] if "Oak" in workbook else workbook.create_sheet("Oak")).append(row)
    workbook.save(file)
    assert names_in(file.getvalue()) == ["Ada"]
