// Runs before the app, in syntax that old browsers parse, since they cannot parse the app.
(function () {
  // The smallest module with a SIMD instruction, which the engine needs.
  var SIMD = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253,
    15, 253, 98, 11,
  ];

  function isRecent() {
    try {
      return (
        new RegExp("(?<=a)b").test("ab") &&
        WebAssembly.validate(new Uint8Array(SIMD)) &&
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
    "Firefox 121, or a later version, with WebAssembly switched on.";
  document.body.appendChild(message);
})();
