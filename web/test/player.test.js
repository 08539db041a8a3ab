// The player on large boards and small screens, in the offline pages.
import assert from "node:assert/strict";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, assertAccessible, f4b, isInView, launch, scratch, skip, slide, solutionsFolder } from "./browser.js";

const SAMPLE = "TTTANT RRFACC RRRFCC TRRRAA TTMMMF TMMTTJ";
const LAPTOP = { viewport: { width: 1366, height: 650 } };

describe("the player", { skip }, () => {
  let browser;
  let pages = 0;
  before(async () => (browser = await launch()));
  after(() => browser.close());

  const deepest = (...flags) => f4b(["gen", "--deep", ...flags]);
  const ofASolution = () => ["--steps", "--solution", path.join(solutionsFolder(), "wrong/drops_top_row.js")];

  function pageOf(board, ...flags) {
    const file = path.join(scratch, `player-${pages++}.html`);
    f4b(["explain", "-o", file, ...flags], board);
    return pathToFileURL(file).href;
  }

  async function visit(url, options) {
    const page = await (await browser.newContext({ reducedMotion: "reduce", ...options })).newPage();
    page.on("pageerror", (error) => assert.fail(error));
    await page.goto(url);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    return page;
  }

  /** Points all over what a canvas shows, and returns each cell's readout, from the top down. */
  const cellsOn = (canvas) => canvas.evaluate((element) => {
    const [{ left, top, right, bottom }, said] = [element.getBoundingClientRect(), new Set()];
    for (let clientY = top; clientY < bottom; clientY += 4) {
      for (let clientX = left; clientX < right; clientX += 4) {
        element.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY }));
        said.add(document.querySelector(".readout").textContent);
      }
    }
    return [...said].filter(Boolean);
  });
  const wholeOf = (page) => page.locator("figure:not([hidden]) .board:not(.lens) canvas").first();
  const lensOf = (page) => page.locator("figure:not([hidden]) .lens canvas").first();

  test("draws all of the deepest board, with the round's square magnified", async () => {
    const { steps } = JSON.parse(f4b(["explain", "--json"], deepest()));
    const url = pageOf(deepest());
    for (const screen of [PHONE, LAPTOP]) {
      const page = await visit(url, screen);
      await page.fill("#round", "150");
      assert.equal((await cellsOn(wholeOf(page))).length, 900);
      const magnified = await cellsOn(lensOf(page));
      for (const [row, col] of steps[149].cells) assert.ok(magnified.includes(`row ${row}, column ${col}: ${steps[148].board[row][col]}`), magnified);
      for (const part of [wholeOf(page), lensOf(page), page.locator("#play")]) assert.ok(await isInView(part));
      await assertAccessible(page);
    }
  });

  test("has both of an algorithm's pointers in the lens, however far apart they are", async () => {
    const rows = Array.from({ length: 30 }, (_, row) => (row < 2 ? "CD" : "AA") + (row % 2 ? "EF" : "GH").repeat(14)).join("\n");
    const { frames } = JSON.parse(f4b(["explain", "--algorithm", "inplace", "--json"], rows));
    const farApart = frames.findIndex(({ values: { read, write } }) => read >= 0 && write - read > 20);
    const page = await visit(`${pageOf(rows, "--algorithm", "inplace")}#round=1-${farApart + 1}`, PHONE);
    const [magnified, { read, write, x }] = [await cellsOn(lensOf(page)), frames[farApart].values];
    for (const row of [read, write]) assert.ok(magnified.some((cell) => cell.startsWith(`row ${row}, column ${x}:`)), magnified);
  });

  test("has the caption, the board, the lit line and the buttons on a phone's screen, with a switch to the right board", async () => {
    for (const [board, cells] of [[SAMPLE, 36], [deepest(), 900]]) {
      const page = await visit(`${pageOf(board, ...ofASolution())}#round=1`, PHONE);
      for (const part of ["#caption", ".switch", "canvas", ".code [aria-current]", "#play"]) assert.ok(await isInView(page.locator(part)), part);
      const own = await cellsOn(wholeOf(page));
      await page.getByRole("button", { name: "right, after round 1" }).tap();
      const right = await cellsOn(wholeOf(page));
      assert.deepEqual([own.length, right.length], [cells, cells]);
      assert.equal(`The round ends with ${own.filter((cell) => !right.includes(cell)).length} cells wrong.`, await page.textContent("#text"));
      await assertAccessible(page);
    }
  });

  test("shows a round's square on a board that scrolls, even after the user has scrolled", async () => {
    const board = deepest("--rows", "60", "--cols", "60");
    const { steps } = JSON.parse(f4b(["explain", "--json"], board));
    const page = await visit(pageOf(board), PHONE);
    for (const round of [150, 700]) {
      await page.locator(".board").evaluate((box) => box.scrollTo(0, 0));
      await page.fill("#round", String(round));
      const [inView, [[row, col]]] = [await cellsOn(wholeOf(page)), steps[round - 1].cells];
      assert.ok(inView.length < 900 && inView.some((cell) => cell.startsWith(`row ${row}, column ${col}:`)), `round ${round}`);
    }
  });

  test("lets a swipe that starts on the scrubber scroll the page, and follows a slide or a tap", async () => {
    const page = await visit(`${pageOf(SAMPLE, ...ofASolution())}#round=1-1`, PHONE);
    const along = async (share) => {
      const { x, y, width, height } = await page.locator("#scrubber").boundingBox();
      return [x + share * width, y + height / 2];
    };
    const share = () => page.locator("#scrubber").evaluate(({ value, max }) => Math.round((10 * value) / max) / 10);
    await page.touchscreen.tap(...(await along(0.5)));
    assert.equal(await share(), 0.5);
    await slide(page, [await along(0.5), await along(0.2)]);
    assert.equal(await share(), 0.2);

    const [[x, y], title] = [await along(0.8), await page.textContent("#title")];
    await slide(page, [[x, y], [x + 4, y - 100]]);
    await page.waitForFunction(() => scrollY > 0);
    assert.deepEqual([await share(), await page.textContent("#title")], [0.2, title]);
  });

  test("names a cell of the lists by the row on the axis", async () => {
    const page = await visit(`${pageOf("BC AA AA", "--algorithm", "columns")}#round=0`, LAPTOP);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual((await cellsOn(wholeOf(page))).filter((cell) => cell.includes("column 0")), ["row 2, column 0: B", "row 1, column 0: A", "row 0, column 0: A"]);
  });

  test("goes from a click on a cell to the last write of the variable in view", async () => {
    const page = await visit(`${pageOf("CD AA AA", "--steps", "--solution", path.join(solutionsFolder(), "steps/new-columns.js"))}#round=1`, LAPTOP);
    await wholeOf(page).click({ position: { x: 40, y: 27 + 2.5 * 44 } });
    assert.match(await page.textContent("#title"), /line 27$/);
    await page.keyboard.press("ArrowLeft");
    await wholeOf(page).click({ position: { x: 40, y: 27 + 1.5 * 44 } });
    assert.match(await page.textContent(".note"), /^No step so far has changed row 1, column 0/);
  });

  test("plays a lesson slowly enough to read a new caption", async () => {
    const page = await visit(pageOf(SAMPLE, "--algorithm", "inplace"), LAPTOP);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.click("#play");
    const caption = await page.textContent("#text");
    const MILLISECONDS_OF_A_WORD = 240;
    assert.ok(caption.split(" ").length > 20);
    await page.clock.runFor(caption.split(" ").length * MILLISECONDS_OF_A_WORD);
    assert.equal(await page.textContent("#text"), caption);
    await page.clock.runFor(10_000);
    assert.notEqual(await page.textContent("#text"), caption);
  });

  test("keeps the round's box with the player", async () => {
    const page = await visit(pageOf(SAMPLE), LAPTOP);
    await page.fill("#round", "99");
    assert.equal(await page.inputValue("#round"), "2");
    await page.selectOption("#speed", "16");
    await page.fill("#round", "1");
    await page.keyboard.press("Space");
    await page.locator("#title", { hasText: "Answer" }).waitFor();
    assert.deepEqual(await page.evaluate(() => [document.activeElement.id, document.activeElement.value]), ["round", "2"]);
  });

  test("crosses a wrong cell, where a square has a ring", async () => {
    const page = await visit(`${pageOf("BC AA AA", ...ofASolution())}#round=1`, LAPTOP);
    const [onTheDiagonal, onTheEdge] = await wholeOf(page).evaluate((canvas) => {
      const cell = (canvas.height - 58) / 3;
      const isRed = ([red, green]) => red > 200 && green < 120;
      return [[0.2, 0.2], [0.5, 0.06]].map(([x, y]) => isRed(canvas.getContext("2d").getImageData(27 + x * cell, 27 + (2 + y) * cell, 1, 1).data));
    });
    assert.deepEqual([onTheDiagonal, onTheEdge], [true, false]);
  });
});
