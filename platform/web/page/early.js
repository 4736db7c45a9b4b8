// Runs before anything is painted. It is plain enough for a browser too old for the rest, which it then tells so.

/** @param {string} text */
function showProblem(text) {
  var problem = document.getElementById("problem");
  if (problem) {
    problem.textContent = text;
    problem.style.display = "block";
  }
}

/** @type {Record<"too_old" | "crashed" | "copy_prompt" | "paste_prompt", string>} */
var WORDS = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("words")).textContent);

(function () {
  var style = document.createElement("style");
  style.textContent = "#problem { display: none; }";
  document.head.appendChild(style);

  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) showProblem(WORDS.too_old);
  });

  try {
    var backgrounds = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("backgrounds")).textContent);
    var settings = JSON.parse(localStorage.getItem("connect-it/settings") || "");
    var own = settings.data.theme === "own" && settings.data.own;
    var background = own ? own.background || backgrounds[own.start_from] : backgrounds[settings.data.theme];
    document.documentElement.style.backgroundColor = background || "";
  } catch (ignored) {
    // Without a chosen theme the style sheet follows the system.
  }
})();
