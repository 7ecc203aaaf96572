"""An older version is played by rolling the tokens' table back to an earlier migration."""

from tests.operating.club import contents, one_line, sql, succeeds, tables
from tests.server import Server, boxcars

TOKENS = "select digest from knox_authtoken order by 1"
MIGRATIONS = "select app, name from django_migrations order by 1, 2"


def test_an_upgrade_first_makes_a_backup_which_a_later_version_restores(club, folder, tmp_path):
    tokens, migrations = sql(folder, TOKENS), sql(folder, MIGRATIONS)
    succeeds(folder, "migrate", "knox", "0008")
    succeeds(folder, "migrate", "sessions", "zero", "--no-backup")
    assert "Run `boxcars migrate`" in one_line(boxcars(folder, "check-data"))
    assert not (folder / "backups").exists()

    with Server(folder) as server:
        [backup] = (folder / "backups").glob("before-upgrade-*.zip")
        assert str(backup) in server.printed
        assert club.players[0].on(server).get("me/")
    assert "tables/django_session.jsonl" not in tables(backup)
    assert sql(folder, MIGRATIONS) == migrations

    succeeds(elsewhere := tmp_path / "elsewhere", "restore", backup)
    assert (sql(elsewhere, TOKENS), sql(elsewhere, MIGRATIONS)) == (tokens, migrations)


def test_without_its_backup_an_upgrade_does_not_begin(folder):
    sql(folder, "delete from django_migrations where name = '0009_extend_authtoken_field'")
    (folder / "backups").touch()
    before = contents(folder)
    assert "backups can't be made" in one_line(boxcars(folder, "serve", "--port", "0"))
    assert contents(folder) == before


def test_a_database_from_a_newer_version_is_refused_and_left_alone(club, folder):
    sql(folder, "insert into django_migrations (app, name, applied) values ('league', '9999_later', '2030')")
    before = contents(folder)
    for command in [
        ("serve", "--port", "0"),
        ("backup",),
        ("check-data",),
        ("changepassword", "ann"),
        ("restore", "--replace", club.backup),
    ]:
        assert "from a newer Boxcars (it has league.9999_later)" in one_line(boxcars(folder, *command))
    assert contents(folder) == before
