<script lang="ts">
  const title = "The published method leaves this open; Plyproof chose it.";
</script>

<span {title}>our choice</span>

<style>
  span {
    padding: 1px 6px;
    border-radius: 5px;
    background: var(--sunken);
    color: var(--muted);
    font-size: 0.72rem;
    white-space: nowrap;
  }
</style>
