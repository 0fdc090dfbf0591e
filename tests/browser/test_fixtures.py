"""The other browser tests rely on `open_page` to notice trouble, so here it is given some."""

import pytest

TROUBLE = {
    "console.error('Oh no')": "Oh no",
    "setTimeout(() => { throw new Error('Oops') })": "Oops",
    "document.body.setAttribute('style', 'color: red')": "CSP violation",
}


@pytest.mark.parametrize(("script", "complaint"), TROUBLE.items())
def test_trouble_is_noticed(open_page, complaints, script, complaint):
    page = open_page("/")
    page.evaluate(script)
    for _ in range(100):
        if any(complaint in text for text in complaints):
            complaints.clear()
            return
        page.wait_for_timeout(50)
    pytest.fail(f"Only these were heard: {complaints}")


def test_the_named_url_is_no_secure_context(open_page, server):
    assert open_page(server.url).evaluate("isSecureContext")
    assert not open_page(server.named_url, size="phone").evaluate("isSecureContext")
