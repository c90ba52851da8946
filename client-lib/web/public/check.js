// A browser that cannot run the game gets one line that says why. This is not built with the rest,
// and keeps to old syntax, since such a browser may not even parse the game's own script.
const obstacle = findObstacle();
if (obstacle) {
  const line = document.body.appendChild(document.createElement("p"));
  line.id = "unsupported";
  line.setAttribute("role", "alert");
  line.style.padding = "24px";
  line.textContent = obstacle;
}

function findObstacle() {
  // In each browser, popovers came last of all that the page needs.
  if (!("popover" in HTMLElement.prototype)) {
    return "This browser is too old for Hexfleet, which needs Chrome or Edge 114, Firefox 125 or Safari 17.";
  }
  try {
    localStorage.key(0);
    sessionStorage.key(0);
    return "";
  } catch (_blocked) {
    return "Hexfleet keeps your seat in this browser, so allow cookies and site data for this site, and reload.";
  }
}
