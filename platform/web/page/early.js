// Runs before anything is painted. It is plain enough for a browser too old for the rest, which it then tells so.

/** @typedef {"too_old" | "crashed" | "copy_prompt" | "paste_prompt"} MessageName */

/**
 * @param {MessageName} name
 * @returns {string} In the page's language.
 */
function words(name) {
  /** @type {Record<string, Record<MessageName, string>>} */
  var all = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("words")).textContent);
  var page = document.documentElement;
  // The program sets the language. If it could not start, the browser's list is matched here, more roughly.
  if (!page.hasAttribute("data-started")) {
    var matches = (navigator.languages || [navigator.language]).map(function (wanted) {
      return Object.keys(all).filter(function (tag) {
        return tag.split("-")[0] === wanted.split("-")[0];
      })[0];
    });
    page.lang = matches.filter(Boolean)[0] || "en";
  }
  return all[page.lang][name];
}

/** @param {MessageName} name */
function showProblem(name) {
  var problem = document.getElementById("problem");
  if (problem) {
    problem.textContent = words(name);
    problem.style.display = "block";
  }
}

(function () {
  var style = document.createElement("style");
  style.textContent = "#problem { display: none; }";
  document.head.appendChild(style);

  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) showProblem("too_old");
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
