<!-- @component One choice among a few, as radio buttons side by side. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly { value: T; label: string }[];
    value: T;
    onchange?: (value: T) => void;
  }

  let { label, options, value = $bindable(), onchange }: Props = $props();
  const name = $props.id();

  function choose(chosen: T): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<div class="segmented" role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label>
      <input
        type="radio"
        {name}
        checked={option.value === value}
        onchange={() => choose(option.value)}
      />
      {option.label}
    </label>
  {/each}
</div>

<style>
  .segmented {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  label {
    position: relative;
    flex: 1;
    justify-content: center;
    padding-inline: 12px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 560;
    white-space: nowrap;
  }
  label:has(:checked) {
    border-color: var(--line-strong);
    background: var(--surface);
    color: var(--ink);
  }
  input {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
