import pytest

ARRAY = "1:0, 2:5, 3:{}, 4:0, 5:0, 6:2, 7:0, 8:0, 9:8, 10:8, 11:7"
PUBLISHED = {
    "A": ("#S      #|# + + + #|#       #|# + + + #", "0:3, " + ARRAY.format(-1)),
    "S": ("#S    ! #|# + + +-#|# !   ! #|# + +-+ #", "0:-1, " + ARRAY.format(-1)),
    "SNL": ("#S  ! ! #|# + + +-#|# !   ! #|# +-+-+ #", "0:-1, " + ARRAY.format(-1)),
    "SNLAC": ("#S  ! ! #|# + + + #|# !   ! #|# +-+-+ #", "0:3, " + ARRAY.format(-1)),
}


@pytest.mark.parametrize("method", PUBLISHED)
def test_the_published_outputs(cli, method):
    rows, array = PUBLISHED[method]
    lines = ["#########", *rows.split("|"), "#      F#", "#########", "", array, ""]
    assert cli(f"lab 3_4_{method}_F_F_F_3") == (0, "\n".join(lines).replace("!", "|"), "")


def test_the_switches_change_the_array_and_never_the_maze(cli):
    runs = [cli(f"lab 6_7_SNLAC_{on}_F_9").out.split("\n\n") for on in ("F_F", "T_F", "F_T", "T_T")]
    assert len({maze for maze, _ in runs}) == 1
    assert len({array for _, array in runs}) == 4
    assert ":-42" in runs[1][1]


def test_debug_shows_each_wall_first(cli):
    out = cli("lab 3_4_SNLAC_F_F_T_3").out
    assert out.count("Knocked down") == 11
    assert out.endswith(cli("lab 3_4_SNLAC_F_F_F_3").out)


@pytest.mark.parametrize(
    ("spec", "maze"),
    [
        ("1_1", "###\n#&#\n###"),
        ("1_3", "#######\n#S   F#\n#######"),
        ("2_1", "###\n#S#\n# #\n#F#\n###"),
    ],
)
def test_one_row_or_column(cli, spec, maze):
    assert cli(f"lab {spec}_S_F_F_F_C").out.split("\n\n")[0] == maze


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("3_4", "ROWS_COLS"),
        ("0_4_A_F_F_F_3", "ROWS"),
        ("3_4_SNLA_F_F_F_3", "'SNLAC'"),
        ("3_4_A_Y_F_F_3", "SMART"),
        ("3_4_A_F_F_F_x", "SEED"),
        ("99999_99999_A_F_F_F_3", "limit"),
    ],
)
def test_a_bad_spec(cli, spec, cause):
    code, out, err = cli("lab", spec)
    assert (code, out) == (2, "")
    assert cause in err
