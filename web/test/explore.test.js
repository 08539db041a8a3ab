// Explore a board, with a mouse and a keyboard. Build the site first.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { SAMPLE_LINK, answered, assertAccessible, cellOf, f4b, shown, skip, useSite } from "./browser.js";

const linkOf = (rows) => `#v=1&size=${rows.length}x${rows[0].length}&board=${rows.join("-")}&round=1-marked`;
const largest = (...flags) => f4b(["gen", "--rows", "100", "--cols", "100", ...flags]).trim().split("\n").filter((line) => /^[A-Z]+$/.test(line));

describe("exploring", { skip }, () => {
  const { site, visit } = useSite();

  async function sample(options) {
    const page = await visit(SAMPLE_LINK, options);
    await answered(page, 14);
    return page;
  }

  test("explores a board by link, paste, paint and undo", async () => {
    const page = await visit("#v=1&size=3x2&board=_B-AA-AA&round=1");
    await answered(page, 4);
    assert.equal(await page.textContent("#total"), "4");

    await page.fill("#paste", "[[None, 'A', 'B'],\n ['B', 'B', 'B']]");
    await answered(page, 0);
    assert.match(await page.textContent("#remarks"), /"None" is read as an empty cell/);
    await page.locator("#painter").focus();
    for (const key of ["ArrowRight", "b"]) await page.keyboard.press(key);
    await answered(page, 4);
    await page.getByRole("button", { name: "empty" }).click();
    await page.locator("#painter canvas").click({ position: { x: 27 + 44 * 2.5, y: 27 + 22 } });
    await page.waitForURL(/board=_B_-BBB/);
    await page.click("#undo");
    await answered(page, 4);
    await page.fill("#rows", "6");
    await page.fill("#cols", "6");
    await page.click("#deepest");
    await answered(page, 32);

    await page.fill("#paste", "AAB\nA0B");
    await page.locator("#remarks", { hasText: "line 2, column 2: '0' is not a block" }).waitFor();
    for (const [label, name, start] of [["PNG", "cascade.png", "\x89PNG"], ["Blog post", "post.md.zip", "PK"]]) {
      const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: `Save: ${label}` }).click()]);
      assert.equal(download.suggestedFilename(), name);
      assert.ok(readFileSync(await download.path(), "latin1").startsWith(start));
    }
    for (const damaged of ["#v=1&size=3x2&board=_B-AA", "#v=1&size=1x9&board=<img src>"]) {
      await page.goto(site.url + damaged);
      await page.locator("#link-note", { hasText: "This link is damaged" }).waitFor();
    }
    await page.close();
  });

  test("plays an algorithm, and keeps the choice in a link of version 2", async () => {
    const page = await visit("#v=2&algorithm=queue&size=3x2&board=_B-AA-AA&round=1-2");
    await page.locator("#text", { hasText: "(1, 0) matches right and below" }).waitFor();
    assert.equal(await page.inputValue("#algorithm"), "queue");
    assert.match(await page.textContent("#answer"), /^Answer 4:/);
    await page.selectOption("#algorithm", "columns");
    await page.waitForURL(/#v=2&algorithm=columns&size=3x2&board=_B-AA-AA&round=1-1$/);
    await assertAccessible(page);
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save: SVG" }).click()]);
    assert.match(readFileSync(await download.path(), "utf8"), /A list for each column/);

    await page.fill("#rows", "31");
    await page.locator("#rows").blur();
    await page.locator(".player .note", { hasText: "The rule is shown instead" }).waitFor();
    await page.goto(`${site.url}#v=1&size=2x2&board=AA-AA&round=1-marked`);
    await page.locator("#text", { hasText: "4 A removed" }).waitFor();
    assert.equal(await page.inputValue("#algorithm"), "");
    await page.goto(`${site.url}#v=2&algorithm=other&size=2x2&board=AA-AA&round=1`);
    await page.locator("#link-note", { hasText: "This link is damaged" }).waitFor();
    await page.close();
  });

  test("shows an algorithm's code in a language, and keeps that in a link of version 3", async () => {
    const page = await visit("#v=3&algorithm=queue&lang=java&size=3x2&board=_B-AA-AA&round=1-2");
    await page.locator(".code [aria-current]", { hasText: "queue.add(new int[] {y, x});" }).waitFor();
    for (const [language, line] of [["cpp", "queue.push({y, x});"], ["javascript", "queue.push([y, x]);"]]) {
      await page.selectOption("#code-language", language);
      await page.locator(".code [aria-current]", { hasText: line }).waitFor();
      await page.waitForURL(new RegExp(`#v=3&algorithm=queue&lang=${language}&.*round=1-2$`));
    }
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save: SVG" }).click()]);
    assert.match(readFileSync(await download.path(), "utf8"), /queue.push\(\[y, x\]\);/);
    await page.selectOption("#code-language", "python");
    await page.waitForURL(/#v=2&algorithm=queue&size/);
    await page.selectOption("#algorithm", "");
    assert.equal(await page.isVisible("#code-language"), false);
    await page.goto(`${site.url}#v=3&algorithm=queue&lang=other&size=2x2&board=AA-AA&round=1`);
    await page.locator("#link-note", { hasText: "This link is damaged" }).waitFor();
    await page.close();
  });

  test("names each screen and each board, and has a brush for every letter", async () => {
    const page = await sample();
    assert.deepEqual(await page.locator("#explore h2").allTextContents(), ["Make a board", "Its cascade"]);
    assert.equal((await page.locator(".brushes button").allTextContents()).join(""), "RMAFNTJCBDE×");
    assert.match(await page.title(), /^Explore a board/);
    await page.click("#to-check");
    assert.match(await page.title(), /^Check my code/);
  });

  test("takes a pasted board in the place of the last, and a piece of a row where it lands", async () => {
    const page = await sample({ permissions: ["clipboard-read", "clipboard-write"] });
    await page.evaluate(() => navigator.clipboard.writeText("AAAA.\nAAAA.\n"));
    await page.click("#paste");
    await page.keyboard.press("ControlOrMeta+V");
    await answered(page, 8);
    await page.click("#paste");
    await page.keyboard.insertText('["BB", "BB"]'); // as a phone's keyboard pastes
    await answered(page, 4);
    await page.fill("#paste", "CC\nCC\n");
    await page.keyboard.insertText("CC");
    await answered(page, 6);
  });

  test("tells the letter that a cell has now", async () => {
    const page = await sample({ reducedMotion: "reduce" });
    await page.mouse.move(...(await cellOf(page, ".player .board", 2, 0)));
    await shown(page, ".player .readout", /^row 2, column 0: A$/);
    await page.keyboard.press("ArrowRight");
    await shown(page, ".player .readout", /^row 2, column 0: C$/);
    await page.mouse.click(...(await cellOf(page, "#painter", 0, 0)));
    await shown(page, ".canvas .readout", /^row 0, column 0: R$/);
  });

  test("plays on Space after a click on any button", async () => {
    const page = await sample();
    for (const name of ["Sample 2", "Deepest cascade", "Save: SVG"]) {
      await page.getByRole("button", { name }).click();
      await (name === "Sample 2" ? answered(page, 15) : answered(page, 32));
      await page.keyboard.press("Space");
      assert.equal(await page.textContent("#play"), "Pause", name);
      await page.keyboard.press("Space");
    }
  });

  test("steps after a click on a large board, and leaves it where the user has it while a square is in view", async () => {
    const page = await visit(linkOf(Array(100).fill("A".repeat(100))), { reducedMotion: "reduce" });
    await answered(page, 10000);
    const board = page.locator(".player .board");
    await board.evaluate((box) => box.scrollTo(700, 900));
    await board.click();
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await page.inputValue("#scrubber"), "2");
    assert.deepEqual(await board.evaluate((box) => [box.scrollLeft, box.scrollTop]), [700, 900]);
  });

  test("answers for a new board while a file is drawn, and can stop the drawing", async () => {
    const page = await sample();
    await page.route("**/core.js*", () => {}); // so that the drawing lasts
    await page.getByRole("button", { name: "Save: GIF" }).click();
    await shown(page, "#saving", /^Drawing cascade\.gif: 1 s/);
    await page.getByRole("button", { name: "Sample 2" }).click();
    await answered(page, 15);
    await page.locator("#saving button").click();
    await shown(page, "#saving", /^Stopped/);
  });

  test("takes the old answer away while a large board is worked out", async () => {
    const page = await sample();
    await page.evaluate(() => {
      const answer = document.querySelector("#answer");
      window.answers = [];
      new MutationObserver(() => window.answers.push(answer.textContent)).observe(answer, { childList: true });
    });
    await page.fill("#paste", largest("--deep").join("\n"));
    await answered(page, "\\d{4,}");
    assert.match((await page.evaluate(() => window.answers))[0], /^Working out/);
  });

  test("undoes only what the user has had, and redoes it", async () => {
    const page = await sample();
    assert.ok(await page.isDisabled("#undo"));
    await page.evaluate(() => (location.hash = "#v=1&size=3x2&board=_B"));
    await answered(page, 15);
    await page.keyboard.press("ControlOrMeta+Z");
    await answered(page, 14);
    assert.ok(await page.isHidden("#link-note"));
    await page.keyboard.press("ControlOrMeta+Shift+Z");
    await answered(page, 15);
    assert.ok(await page.isDisabled("#redo"));
  });

  test("gives the tab's board back after a damaged link that loads the page anew", async () => {
    const page = await sample();
    await page.goto(`${site.url}?lang=en#v=1&size=3x2&board=_B`);
    await answered(page, 15);
    await page.click("#undo");
    await answered(page, 14);
  });

  test("marks the answer as old after a refused paste, and advises what can be done here", async () => {
    const page = await sample();
    await page.fill("#paste", "AAB\nA0B");
    await shown(page, "#old-answer", /for the last board/);
    assert.match(await page.textContent("#remarks"), /in the box “Empty cell is”/);
    await assertAccessible(page);
    await page.fill("#marker", "0");
    await answered(page, 0);
    assert.ok(await page.isHidden("#old-answer"));
  });

  test("loses no cell to a smaller size, and gives none to another board", async () => {
    const page = await sample();
    async function resize(id, size) {
      await page.fill(id, String(size));
      await page.press(id, "Enter");
    }
    for (const [id, size] of [["#cols", 4], ["#rows", 2], ["#cols", 5], ["#rows", 4]]) await resize(id, size);
    for (const size of [4, 3]) await resize("#cols", size);
    await page.click("#undo");
    await resize("#cols", 5);
    assert.equal(await page.inputValue("#paste"), "CCBDE\nAAADE\nAAABF\nCCBBF");
    await page.fill("#paste", "AA\nAA");
    await answered(page, 4);
    await resize("#cols", 3);
    assert.equal(await page.inputValue("#paste"), "AA.\nAA.");
  });

  test("keeps the board, and refused text, through a visit to the other screen", async () => {
    const page = await sample();
    await page.fill("#paste", "AAB\nA0B");
    for (const tab of ["#to-check", "#to-explore", "#to-check"]) await page.click(tab);
    assert.equal(await page.inputValue("#paste"), "AAB\nA0B");
    assert.equal(await page.evaluate(() => sessionStorage["f4b-board"]), JSON.stringify({ link: SAMPLE_LINK, version: 1 }));
    await page.reload();
    await page.click("#to-explore");
    await answered(page, 14);
  });

  test("says that a saved board has settled", async () => {
    const page = await visit("#v=1&size=3x2&board=AA-A_-_A&round=0");
    await answered(page, 4);
    await page.getByRole("button", { name: "Save: PNG" }).click();
    await shown(page, "#saving", /^cascade\.png is ready.* settle first/);
  });

  test("steps on → after an algorithm or a speed has been chosen", async () => {
    const page = await sample();
    for (const [menu, choice] of [["#algorithm", "inplace"], ["#speed", "2"]]) {
      await page.focus(menu);
      await page.selectOption(menu, choice);
      await page.waitForURL(/algorithm=inplace/);
      const before = Number(await page.inputValue("#scrubber"));
      await page.keyboard.press("ArrowRight");
      assert.deepEqual([await page.inputValue(menu), Number(await page.inputValue("#scrubber"))], [choice, before + 1]);
    }
  });

  test("undoes a refused paste by itself, and redoes it", async () => {
    const page = await visit("#v=1&size=2x2&board=AA-AA&round=1");
    for (const name of ["Sample 2", "Sample 1"]) await page.getByRole("button", { name }).click();
    for (const text of ["AAB\nA0", "AAB\nA0B"]) {
      await page.fill("#paste", text);
      await shown(page, "#remarks .fault");
    }
    await page.click("#undo");
    assert.deepEqual([await page.inputValue("#paste"), await page.isVisible("#old-answer")], ["CCBDE\nAAADE\nAAABF\nCCBBF", false]);
    await page.click("#redo");
    await shown(page, "#old-answer", /for the last board/);
    assert.equal(await page.inputValue("#paste"), "AAB\nA0B");
    for (let i = 0; i < 2; i++) await page.click("#undo");
    await answered(page, 15);
  });

  test("keeps a paste that comes after Random, while the engine loads", async () => {
    const page = await visit();
    let arrive;
    const arrived = new Promise((resolve) => (arrive = resolve));
    await page.context().route("**/core.js*", (route) => arrived.then(() => route.continue()));
    await page.goto(`${site.url}?lang=en${SAMPLE_LINK}`);
    await page.click("#random");
    await page.fill("#paste", "ZZ\nZZ");
    assert.match(await page.textContent("#answer"), /^Loading/);
    arrive();
    await answered(page, 4);
    assert.equal(await page.inputValue("#paste"), "ZZ\nZZ");
  });

  test("goes on updating the link after the browser has refused to", async () => {
    const page = await sample();
    await page.evaluate(() => {
      let refusals = 3;
      for (const name of ["replaceState", "pushState"]) {
        history[name] = (...args) => {
          if (refusals-- > 0) throw new DOMException("too often", "SecurityError");
          window.History.prototype[name].apply(history, args);
        };
      }
    });
    for (const tab of ["#to-check", "#to-explore"]) await page.click(tab);
    await page.keyboard.press("End");
    await page.waitForURL(/round=2$/);
    await page.keyboard.press("Home");
    await page.waitForURL(/round=0$/);
  });
});
