<!-- @component The frame of an ordinary screen: a title, then its sections in a column. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    lead?: string | undefined;
    wide?: boolean;
    /** Buttons beside the title. */
    actions?: Snippet;
    children?: Snippet;
  }

  const { title, lead, wide = false, actions, children }: Props = $props();
</script>

<div class={["page", { wide }]}>
  <div class="heading">
    <h1>{title}</h1>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
    {#if lead}<p class="muted">{lead}</p>{/if}
  </div>
  {@render children?.()}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    gap: 24px;
    max-width: 760px;
    margin-inline: auto;
    padding: clamp(12px, 3.4vw, 48px) var(--gutter) 40px;
  }
  .wide {
    max-width: 1120px;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px 16px;
  }
  h1 {
    min-width: 0;
  }
  p {
    width: 100%;
    font-size: 1.04rem;
  }
</style>
