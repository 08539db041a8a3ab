// The site on a phone's screen, by touch. Build it first.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { PHONE, SAMPLE_LINK, answered, assertAccessible, cellOf, checked, isInView, searched, shown, skip, slide, slow, solution, useSite } from "./browser.js";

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

  const isNotCutOff = (locator) => locator.evaluate((box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight);

  test("an error's message wraps", async () => {
    const page = await visit("", PHONE);
    await checked(page, "function solution(m, n, board) {\n  const answer = 1;\n  const answer = 2;\n}");
    assert.ok(await isNotCutOff(page.locator(".message")));
  });

  test("a compiler's caret stays under its place in a line that wraps", slow, async () => {
    const page = await visit("", PHONE);
    await checked(page, "#include <vector>\nint solution(int m, int n, std::vector<int> board) { return m + n + board.size() + unknown; }");
    const [name, caret] = await page.locator(".pointed-at").first().evaluate((pair) => [...pair.children].map(({ firstChild: text }) => {
      const [range, at] = [document.createRange(), text.data.search(/unknown|\^/)];
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().toJSON();
    }));
    assert.ok(Math.abs(caret.left - name.left) < 1 && caret.top > name.top && caret.top < name.bottom + 4, JSON.stringify([name, caret]));
    assert.ok(await page.locator(".message").evaluate((box) => box.scrollWidth <= box.clientWidth));
  });

  test("a fix that puts a loop around some lines deletes none of them", async () => {
    const page = await visit("", PHONE);
    await searched(page, solution("wrong/no_rounds.py"));
    await page.getByText("Show the change").tap();
    await page.locator("summary").evaluate((summary) => summary.scrollIntoView());
    assert.deepEqual([await page.locator(".diff del").count(), await page.locator(".diff ins").count()], [0, 3]);
    for (const added of await page.locator(".diff ins").all()) assert.ok(await isInView(added));
    assert.match(await page.textContent(".diff"), /→ {8}gone = set\(\)/);
    assert.ok(await isNotCutOff(page.locator(".diff")));
    await assertAccessible(page);
    await page.tap("#apply");
    assert.equal(await page.textContent("button.line"), "line 4 (now 7)");
  });

  test("a browser that neither copies nor downloads gives text to select, and a picture to hold", async () => {
    const page = await atThePainter();
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
      HTMLAnchorElement.prototype.click = () => {};
    });
    await page.getByRole("button", { name: "Copy the link" }).tap();
    assert.equal(await page.locator(".to-copy textarea").evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd)), page.url());
    for (const name of ["PNG", "SVG", "GIF"]) {
      await page.getByRole("button", { name: `Save: ${name}` }).tap();
      await shown(page, "#saving", new RegExp(`^cascade.${name.toLowerCase()} is ready. If no download has begun, press and hold`));
      assert.ok(await page.locator("#saving img").evaluate((picture) => picture.decode().then(() => picture.naturalWidth > 100)), name);
    }
    await assertAccessible(page);
    await page.getByRole("button", { name: "Save: Blog post" }).tap();
    await shown(page, "#saving", /^post.md.zip is ready. If no download has begun, open/);
  });
});
