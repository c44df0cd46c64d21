<script lang="ts">
  import type { Color } from "../python/types";

  const { color }: { color: Color } = $props();
</script>

<span class={color}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 12px;
    height: 12px;
    border: 1px solid var(--line-strong);
    border-radius: 3px;
    background: var(--white-side);
  }
  .black {
    background: light-dark(var(--black-side), #000);
  }
</style>
