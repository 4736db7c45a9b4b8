// Runs before anything is painted. It is plain enough for a browser too old for the rest, which it then tells so.

/** @param {string} text */
function showProblem(text) {
  var problem = document.getElementById("problem");
  if (problem) {
    problem.textContent = text;
    problem.style.display = "block";
  }
}

var TOO_OLD =
  "This browser cannot run Connect-it!. Please update it, or use Chrome 96, Firefox 113, Safari 16.4 or later. " +
  "If WebAssembly is switched off, as in a lockdown or strict security mode, allow it for this page.";

(function () {
  var style = document.createElement("style");
  style.textContent = "#problem { display: none; }";
  document.head.appendChild(style);

  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) showProblem(TOO_OLD);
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
