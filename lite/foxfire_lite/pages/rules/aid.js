// A player aid's one button.

document.getElementById("print")?.addEventListener("click", () => print());
