<!-- Four squares, and a proofreader's tick across them. -->
<svg viewBox="0 0 32 32" width="28" height="28" aria-hidden="true">
  <rect width="32" height="32" rx="7" fill="#1c2226" />
  <path d="M16 0h9a7 7 0 0 1 7 7v9H16zM0 16h16v16H7a7 7 0 0 1-7-7z" fill="#3d5259" />
  <path d="m8 16.5 5.5 5.5L24.5 10" fill="none" stroke="#f6f3ec" stroke-width="3.6" />
</svg>
