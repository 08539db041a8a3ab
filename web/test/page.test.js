// The offline pages of explain -o and check -o.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, f4b, isInView, launch, root, scratch, skip, solution } from "./browser.js";

const SAMPLE = "TTTANT RRFACC RRRFCC TRRRAA TTMMMF TMMTTJ";

describe("an offline page", { skip }, () => {
  let browser;
  let pages = 0;
  before(async () => (browser = await launch()));
  after(() => browser.close());

  async function visit(file, options) {
    const page = await (await browser.newContext({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce", ...options })).newPage();
    page.on("pageerror", (error) => assert.fail(error));
    await page.goto(pathToFileURL(file).href);
    return page;
  }

  /** Returns the page of a board, and every frame as rows with the lit blocks in small letters. */
  async function open(board, options) {
    const file = path.join(scratch, `${pages++}.html`);
    f4b(["explain", "-o", file], board);
    const cascade = JSON.parse(f4b(["explain", "--json"], board));
    const frames = [cascade.board];
    for (const { cells, board: fallen } of cascade.steps) {
      const marked = frames.at(-1).map((row) => [...row]);
      for (const [row, col] of cells) marked[row][col] = marked[row][col].toLowerCase();
      frames.push(marked.map((row) => row.join("")), fallen);
    }
    return { page: await visit(file, options), frames, url: pathToFileURL(file).href };
  }

  /** Reads the board off the canvas: a cell's kind from the readout, and whether it is lit from a pixel. */
  const shown = (page) =>
    page.locator(".board canvas").first().evaluate((canvas) => {
      const [rows, cols] = ["--rows", "--cols"].map((name) => Number(getComputedStyle(canvas).getPropertyValue(name)));
      const [box, cell] = [canvas.getBoundingClientRect(), (canvas.width - 32) / cols];
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return Array.from({ length: rows }, (_, row) =>
        Array.from({ length: cols }, (_, col) => {
          const [x, y] = [27 + col * cell, 27 + row * cell];
          canvas.dispatchEvent(new PointerEvent("pointermove", { clientX: box.x + x + cell / 2, clientY: box.y + y + cell / 2 }));
          const kind = document.querySelector(".readout").textContent.split(": ")[1].replace("empty", ".");
          let white = 0;
          for (let i = 0; i < cell * cell; i++) white += data.subarray(4 * ((y + Math.floor(i / cell)) * canvas.width + x + (i % cell))).slice(0, 3).every((v) => v === 255);
          return white > 2 ? kind.toLowerCase() : kind;
        }).join(""),
      );
    });

  test("steps by buttons, keys and the field", async () => {
    const { page, frames } = await open(SAMPLE);
    for (const frame of [1, 2, 3, 4, 4]) {
      await page.click("#forward", { force: true });
      assert.deepEqual(await shown(page), frames[frame]);
    }
    for (const [key, frame] of [["ArrowLeft", 3], ["Home", 0], ["ArrowLeft", 0], ["End", 4], ["Home", 0], ["ArrowRight", 1]]) {
      await page.keyboard.press(key);
      assert.deepEqual(await shown(page), frames[frame]);
    }
    assert.equal(await page.textContent("#caption"), "Round 1 7 R and 4 C removed, 11 so far");
    await page.click("#back");
    await page.keyboard.press(" ");
    assert.equal(await page.textContent("#play"), "Pause");
    await page.fill("#round", "2");
    assert.deepEqual(await shown(page), frames[3]);
    await assertAccessible(page);
  });

  test("opens the links of format 1, and says when one is damaged", async () => {
    const { page, frames, url } = await open(SAMPLE);
    for (const [fragment, frame, noted] of [["round=2", 4, false], ["round=2-marked", 3, false], ["round=0", 0, false], ["round=2-mark", 4, true], ["round=99", 4, true], ["x", 0, true]]) {
      await page.goto("about:blank");
      await page.goto(`${url}#${fragment}`);
      assert.deepEqual(await shown(page), frames[frame]);
      assert.equal(await page.isVisible(".note"), noted, fragment);
    }
  });

  test("keeps its address while a key is held, and plays to the end", async () => {
    const { page, frames } = await open(f4b(["gen", "--deep"]), { reducedMotion: "no-preference" });
    await page.evaluate(() => Array.from({ length: 301 }, () => dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }))));
    await page.waitForURL(/#round=151-marked$/);
    assert.deepEqual(await shown(page), frames[301]);
    await page.fill("#round", "222");
    await page.selectOption("#speed", "16");
    await page.click("#play");
    await page.waitForURL(/#round=224$/);
    assert.equal(await page.textContent("#play"), "Play");
  });

  test("keeps board, caption and controls together in any window", async () => {
    for (const board of [SAMPLE, f4b(["gen"]), f4b(["gen", "--rows", "100", "--cols", "100"])]) {
      const { page } = await open(board);
      for (const [width, height] of [[1280, 680], [844, 340], [360, 640]]) {
        await page.setViewportSize({ width, height });
        await page.keyboard.press("ArrowRight");
        for (const part of [".board", "#caption", "#play", "#speed"]) assert.ok(await isInView(page.locator(part)), `${part} at ${width}×${height}`);
        await page.waitForFunction(() => document.querySelector("canvas").getBoundingClientRect().height > 200);
      }
      assert.ok((await page.locator("body *").count()) < 60);
    }
  });

  test("tells of settling, and cannot play without a square", async () => {
    const { page } = await open("AB\n..\nBA");
    assert.match(await page.textContent(".note"), /settled/);
    assert.ok(await page.isDisabled("#play"));
  });

  test("lights the blocks that go in forced colours", async () => {
    const { page } = await open("AAB\nAAB", { forcedColors: "active" });
    await page.keyboard.press("ArrowRight");
    const [lit, plain] = await page.locator("canvas").evaluate((canvas) => [0, 2].map((col) => String(canvas.getContext("2d").getImageData(27 + (col + 0.25) * ((canvas.width - 32) / 3), 27 + 14, 1, 1).data)));
    assert.notEqual(lit, plain);
  });

  const slip = (name) => path.join(root, "testdata", "solutions", "slips", name);
  const clickCell = async (page, row, col, rows) => {
    const canvas = page.locator(".player canvas").first();
    const cell = ((await canvas.boundingBox()).height - 58) / rows;
    await canvas.click({ position: { x: 27 + (col + 0.5) * cell, y: 27 + (row + 0.5) * cell } });
  };

  test("of an algorithm has the frames of --json, whichever way it is stepped", async () => {
    for (const id of ["inplace", "columns", "queue"]) {
      const file = path.join(scratch, `${id}.html`);
      f4b(["explain", "--algorithm", id, "-o", file], SAMPLE);
      const { frames } = JSON.parse(f4b(["explain", "--algorithm", id, "--json"], SAMPLE));
      const page = await visit(file);
      const stepTo = (key) => page.evaluate((key) => {
        dispatchEvent(new KeyboardEvent("keydown", { key }));
        const canvas = document.querySelector("canvas");
        const [box, cell] = [canvas.getBoundingClientRect(), (canvas.height - 58) / 6];
        const kindAt = (row, col) => {
          canvas.dispatchEvent(new PointerEvent("pointermove", { clientX: box.x + 27 + (col + 0.5) * cell, clientY: box.y + 27 + (row + 0.5) * cell }));
          return document.querySelector(".readout").textContent.split(": ")[1].replace("empty", ".");
        };
        return [document.querySelector("#text").textContent, Array.from({ length: 36 }, (_, i) => kindAt(Math.floor(i / 6), i % 6)).join("")];
      }, key);
      const wanted = frames.map(({ caption, board }) => [caption, board.join("").toUpperCase()]);
      for (const frame of wanted) assert.deepEqual(await stepTo("ArrowRight"), frame, id);
      for (const frame of wanted.toReversed().slice(1)) assert.deepEqual(await stepTo("ArrowLeft"), frame, id);
      await assertAccessible(page);
    }
  });

  test("of an algorithm lights the step's line, in the language chosen", async () => {
    const file = path.join(scratch, "java.html");
    f4b(["explain", "--algorithm", "inplace", "--lang", "java", "-o", file], "BC AA AA");
    const page = await visit(file);
    await page.goto(`${page.url()}#round=1-5`);
    await page.locator(".code [aria-current]", { hasText: "int write = m - 1;" }).waitFor();
    assert.equal(await page.textContent(".count small"), "removed");
    assert.ok(await isInView(page.locator(".code [aria-current]")));
  });

  test("of a group has a row for each member, and steps through the one that is chosen", async () => {
    const [study, file] = [path.join(scratch, "study"), path.join(scratch, "group.html")];
    const members = { "<img src=x>": "right/filtered.js", lee: "slips/j01_string_assign.js" };
    for (const [name, code] of Object.entries(members)) {
      mkdirSync(path.join(study, name), { recursive: true });
      writeFileSync(path.join(study, name, "17679.js"), solution(code));
    }
    f4b(["check", study, "-o", file]);
    for (const width of [1280, 360]) {
      const page = await visit(file, { viewport: { width, height: 720 } });
      assert.deepEqual(await page.locator("tbody th").allTextContents(), Object.keys(members));
      assert.match(await page.textContent(".chosen h2"), /^lee /);
      assert.equal(await page.isVisible(".diff"), false);
      await assertAccessible(page);
      await page.getByRole("button", { name: "<img src=x>" }).click();
      assert.ok(await isInView(page.locator(".verdict", { hasText: "Passed" })));
      assert.match(await page.textContent(".report"), /Our example \(columns\) takes/);
      await page.click("#forward");
      assert.match(await page.textContent("#title"), /^Round 1, step 1/);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });

  test("of an algorithm keeps its step in the link, and its controls still", async () => {
    const file = path.join(scratch, "linked.html");
    f4b(["explain", "--algorithm", "queue", "-o", file], SAMPLE);
    const page = await visit(file, { viewport: { width: 360, height: 740 } });
    await page.goto(`${page.url()}#round=1-4`);
    await page.locator("#title", { hasText: "Round 1, step 4" }).waitFor();
    assert.match(await page.textContent("#numbers"), /queue \(3\): \(1,0\) \(1,4\) \(2,1\)$/);
    const tops = new Set();
    for (let i = 0; i < 30; i++) {
      await page.keyboard.press("ArrowRight");
      tops.add((await page.locator("#play").boundingBox()).y);
    }
    assert.equal(tops.size, 1);
    await page.keyboard.press("Home");
    for (const [button, fragment] of [["forwardRound", "1-1"], ["forwardRound", "2-1"], ["back", "1"], ["backRound", "1-1"], ["backRound", "0"]]) {
      await page.click(`#${button}`);
      await page.waitForURL(new RegExp(`#round=${fragment}$`));
    }
  });

  test("of a report steps through the solution, from its first wrong round", async () => {
    const file = path.join(scratch, "stepped.html");
    f4b(["check", "--no-fix", "-o", file, slip("j04_count_outside.js")]);
    const page = await visit(file);
    assert.equal(await page.textContent(".played h3"), "Your code, step by step");
    assert.match(await page.textContent("#title"), /^Round 2, step 1/);
    assert.deepEqual(await page.locator(".player figcaption").allTextContents(), ["yours (board)", "right, after round 2"]);

    await clickCell(page, 2, 1, 4);
    assert.match(await page.textContent("#text"), /Row 2, column 1 goes from nothing to A/);
    assert.match(await page.textContent(".code [aria-current]"), /board\[i\]\[j\] = s\[/);
    assert.match(await page.textContent("#numbers"), /i = 2, m = 4, j = 1/);
    await clickCell(page, 3, 0, 4);
    assert.equal(await page.textContent(".player .note"), "No step so far has changed row 3, column 0.");
    await page.locator("#play").press("Shift+ArrowRight");
    assert.match(await page.textContent("#title"), /^Round 2, step 1/);
    await page.locator("#play").press("End");
    assert.equal(await page.textContent("#text"), "It returns 12, and the right answer is 8.");
    await assertAccessible(page);
  });

  test("of a solution says that an endless run is cut, and of a right one shows a sample", async () => {
    const file = path.join(scratch, "cut.html");
    f4b(["explain", "--steps", "--solution", slip("j01_string_assign.js"), "-o", file], "AA AA");
    assert.match(await (await visit(file)).textContent(".note"), /only its start is shown/);
    f4b(["check", "--boards", "20", "-o", file, path.join(root, "testdata", "solutions", "right", "filtered.js")]);
    assert.equal(await (await visit(file)).textContent("#caption"), "Start 6 × 6 board");
  });

  test("of a report shows the proved line, and the change only when asked", async () => {
    const [source, file] = ["b.js", "fixed.html"].map((name) => path.join(scratch, name));
    const wrong = readFileSync(path.join(root, "testdata", "solutions", "slips", "j04_count_outside.js"), "utf8");
    writeFileSync(source, wrong.replace("answer += cnt;", "answer += cnt; // <img src=x>"));
    f4b(["check", "-o", file, source]);
    const page = await visit(file);
    assert.equal(await page.textContent(".listing mark u"), "+=");
    assert.ok(await page.isHidden(".diff"));
    await page.getByText("Show the change").click();
    assert.equal(await page.textContent(".diff ins"), "+    answer = cnt; // <img src=x>");
    assert.equal(await page.locator("img").count(), 0);
    await assertAccessible(page);
  });

  test("of a report lights the line, and keeps code and output as text", async () => {
    const [source, file] = ["a.js", "report.html"].map((name) => path.join(scratch, name));
    writeFileSync(source, 'function solution(m, n, board) { // </script><img src=x>\n  console.log("<img src=y>");\n  return board[m].length;\n}\n');
    f4b(["check", "-o", file, source]);
    const page = await visit(file);
    assert.equal(await page.textContent("mark"), "  return board[m].length;\n");
    assert.match(await page.textContent("main"), /<img src=y>[^]*<\/script><img src=x>/);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.evaluate(() => performance.getEntriesByType("resource").length), 0);
    await assertAccessible(page);
  });
});
