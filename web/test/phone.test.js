// The site on a phone's screen, by touch. Build it first.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { SAMPLE_LINK, answered, assertAccessible, cellOf, shown, skip, useSite } from "./browser.js";

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

function isInView(locator) {
  return locator.first().evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth && bottom > top;
  });
}

/** Moves each finger from one point to another. */
async function slide(page, ...fingers) {
  const STEPS = 10;
  const browser = await page.context().newCDPSession(page);
  const at = (share) => fingers.map(([[x, y], [toX, toY]], id) => ({ id, x: x + share * (toX - x), y: y + share * (toY - y) }));
  for (let step = 0; step <= STEPS; step++) await browser.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints: at(step / STEPS) });
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

describe("on a phone", { skip }, () => {
  const { visit } = useSite();

  async function atThePainter() {
    const page = await visit(SAMPLE_LINK, PHONE);
    await answered(page, 14);
    await page.locator("#painter").evaluate((painter) => painter.scrollIntoView({ block: "center" }));
    return page;
  }

  test("a first visit opens on what the site is for, and the example's line can be read", async () => {
    const page = await visit("", PHONE);
    for (const part of [".pitch h2", ".pitch .primary"]) assert.ok(await isInView(page.locator(part)), part);
    await assertAccessible(page);
    await page.tap(".pitch .primary");
    assert.match(await shown(page, ".fix .quoted"), /^board\[k - 1\]\[j\] = ' '/);
    await page.tap("button.line");
    const lit = page.locator(".cm-line.before-gap");
    assert.ok(await isInView(lit));
    assert.ok(await page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollWidth <= scroller.clientWidth));
    assert.ok(await page.evaluate(() => !document.activeElement.isContentEditable), "a keyboard would cover the line");
  });

  test("a shared link opens on its board, its round and its answer", async () => {
    const page = await visit(SAMPLE_LINK.replace("1-marked", "2-marked"), PHONE);
    await answered(page, 14);
    assert.equal(await page.textContent("#title"), "Round 2");
    for (const part of ["#answer", "#title", ".player canvas"]) assert.ok(await isInView(page.locator(part)), part);
    await assertAccessible(page);
  });

  test("a swipe over the painter scrolls, and a pinch zooms", async () => {
    for (const [gesture, hasWorked] of [
      [([x, y]) => [[[x, y], [x, y + 120]]], (before) => scrollY < before],
      [([x, y]) => [[[x - 20, y], [x - 90, y]], [[x + 20, y], [x + 90, y]]], () => visualViewport.scale > 1],
    ]) {
      const page = await atThePainter();
      const [before, address] = [await page.evaluate(() => scrollY), page.url()];
      await slide(page, ...gesture(await cellOf(page, "#painter", 1, 2)));
      await page.waitForFunction(hasWorked, before);
      assert.deepEqual([await page.inputValue("#paste"), page.url()], ["CCBDE\nAAADE\nAAABF\nCCBBF", address]);
    }
  });

  test("a tap paints, and the painter stays under the finger", async () => {
    const page = await atThePainter();
    await page.addStyleTag({ content: "* { overflow-anchor: none }" }); // as in Safari
    await page.getByRole("button", { name: "empty" }).tap();
    const cell = await cellOf(page, "#painter", 1, 1);
    await page.touchscreen.tap(...cell);
    await shown(page, ".player .note", /settled first/);
    assert.equal(await page.inputValue("#paste"), "CCBDE\nA.ADE\nAAABF\nCCBBF");
    assert.deepEqual((await cellOf(page, "#painter", 1, 1)).map(Math.round), cell.map(Math.round));
  });
});
