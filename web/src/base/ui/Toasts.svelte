<script lang="ts">
  import { onMount } from "svelte";

  import Icon from "./Icon.svelte";
  import { dismiss, offerPlace, toastsAt, type Toast } from "./toast.svelte";

  const place = Symbol();
  onMount(() => offerPlace(place));

  function act(toast: Toast): void {
    dismiss(toast);
    toast.action?.run();
  }
</script>

<div class="toasts" aria-live="polite">
  {#each toastsAt(place) as toast (toast)}
    <div class="toast">
      {#if toast.tone === "error"}<Icon name="warning" />{/if}
      <p class="grow">{toast.text}</p>
      {#if toast.action}
        <button class="bare action" onclick={() => act(toast)}>{toast.action.label}</button>
      {/if}
      <button class="bare" aria-label="Dismiss" onclick={() => dismiss(toast)}>
        <Icon name="close" size={18} />
      </button>
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 40;
    inset: auto 12px calc(var(--bottom-bar) + 12px);
    display: grid;
    justify-items: center;
    gap: 8px;
    pointer-events: none;
  }
  /* A sheet is at the bottom, and its buttons must stay free. */
  :global(dialog) .toasts {
    top: 12px;
    bottom: auto;
  }
  .toast {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: min(520px, 100%);
    padding: 2px 2px 2px 16px;
    border-radius: 12px;
    background: var(--ink);
    box-shadow: var(--shadow);
    color: var(--on-ink);
    pointer-events: auto;
  }
  p {
    padding-block: 8px;
    overflow-wrap: anywhere;
  }
  .action {
    font-weight: 650;
    text-decoration: underline;
  }
  button {
    outline-color: var(--on-ink);
    outline-offset: -4px;
  }
</style>
