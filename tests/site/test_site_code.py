"""The code on the site's home screen, which opens the app on the next player's phone."""

from urllib.parse import urlsplit

import pytest

from tests.site.steps import scan, tap
from tests.support.browser import CHROMIUM, NO_BROWSER, browser, shows, visit, web_host

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]

SIZES = ((1024, 768), (768, 1024), (390, 664), (320, 568), (664, 390))


async def test_the_code_is_the_bare_address_at_every_size_with_no_network(site):
    with web_host(site) as local:
        # The browser takes this name for the test's own host, and trusts it as it would trust HTTPS.
        address = local.replace("127.0.0.1", "group.test")
        arguments = (
            "--no-proxy-server",
            "--host-resolver-rules=MAP group.test 127.0.0.1",
            f"--unsafely-treat-insecure-origin-as-secure=http://{urlsplit(address).netloc}",
        )
        async with browser(arguments=arguments) as context:
            await (await visit(context, address)).close()
            await context.set_offline(True)
            page = await visit(context, f"{address}?from=chat#p1.damaged")
            await shows(page, "damaged or cut short")
            await tap(page, "back", "practice", "menu", "home", "share-app", then=address)
            for width, height in SIZES:
                await page.set_viewport_size({"width": width, "height": height})
                assert await scan(page) == address, (width, height)
            await page.reload()
            await shows(page, address)
            assert await scan(page) == address
