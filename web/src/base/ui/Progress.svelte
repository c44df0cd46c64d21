<script lang="ts">
  interface Props {
    label: string;
    /** From 0 to 1; leave it out while the amount is not known. */
    value?: number | undefined;
  }

  const { label, value }: Props = $props();
</script>

<div
  class="track"
  role="progressbar"
  aria-label={label}
  aria-valuenow={value === undefined ? undefined : Math.round(value * 100)}
>
  <div class={["bar", { unknown: value === undefined }]} style:--done={value}></div>
</div>

<style>
  .track {
    overflow: hidden;
    height: 6px;
    border-radius: 3px;
    background: var(--line);
  }
  .bar {
    height: 100%;
    background: var(--ink);
    transform-origin: left;
    /* No transition: it would draw every frame of a review, on the cores that the engines need. */
    scale: var(--done) 1;
  }
  .unknown {
    scale: 0.25 1;
    animation: sweep 1.2s ease-in-out infinite alternate;
  }
  @keyframes sweep {
    to {
      translate: 75%;
    }
  }
</style>
