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
  label {
    position: relative;
    flex: 1;
    padding-inline: 12px;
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
