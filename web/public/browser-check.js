// Runs before the app, in syntax that old browsers parse, since they cannot parse the app.
(function () {
  function isRecent() {
    try {
      return (
        new RegExp("(?<=a)b").test("ab") &&
        CSS.supports("selector(:has(a))") &&
        "toSorted" in Array.prototype
      );
    } catch (error) {
      return !error;
    }
  }

  if (isRecent()) return;
  var message = document.createElement("p");
  message.id = "too-old";
  message.style.margin = "2em";
  message.textContent =
    "Plyproof cannot run in this browser. It needs Safari 16.4 (iOS 16.4), Chrome or Edge 111, " +
    "Firefox 121, or a later version.";
  document.body.appendChild(message);
})();
