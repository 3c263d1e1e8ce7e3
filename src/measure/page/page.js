// A long table shows only its first matches, which keeps typing quick.
const mostShown = 200;

for (const box of document.querySelectorAll(".searchable")) {
  const input = box.querySelector("input");
  const rows = [...box.querySelectorAll("tbody tr")].map((row) => ({ row, text: row.textContent.toLowerCase() }));
  const search = () => {
    const words = input.value.toLowerCase().split(/\s+/);
    let matches = 0;
    for (const { row, text } of rows) {
      row.hidden = !words.every((word) => text.includes(word)) || ++matches > mostShown;
    }
    const cut = matches > mostShown ? `, first ${mostShown} shown` : "";
    box.querySelector("output").textContent = `${matches} of ${rows.length}${cut}`;
  };
  input.addEventListener("input", search);
  search();
}
