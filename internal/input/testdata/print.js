for (const board of JSON.parse(process.argv[2])) {
  const grid = (marker) => board.map((row) => [...row].map((cell) => (cell === "." ? marker : cell)));
  for (const show of [
    () => console.log(grid(0)),
    () => console.log("board", grid(undefined)),
    () => console.log({ board: grid("") }),
    () => grid(null).forEach((row) => console.log(row)),
    () => console.table(grid(" ")),
    () => console.table(grid("-").map((row) => row.join(""))),
    () => console.log(grid("*").join("\n")),
    () => console.log(JSON.stringify(grid(null), null, 2)),
    () => console.log(require("util").inspect(grid(0), { colors: true })),
  ]) {
    show();
    process.stdout.write("\f");
  }
}
