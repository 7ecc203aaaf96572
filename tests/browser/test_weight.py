from tests.browser.weighing import first_visit


def test_a_first_visit_to_the_board_is_under_150_kb(windows, browser, server):
    pk, ann, _ = windows.match("31")
    cookies = {cookie["name"]: cookie["value"] for cookie in windows.open("/", ann).context.cookies()}
    assert 20_000 < first_visit(browser, f"{server.url}/matches/{pk}/", cookies["sessionid"]) < 150_000
