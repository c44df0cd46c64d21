<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";

  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons";

  interface Props extends HTMLButtonAttributes {
    variant?: "primary" | "plain" | "quiet" | "danger";
    icon?: IconName;
    /** The name of a button that shows only its icon. */
    label?: string;
    /** Makes it a link that looks like a button. */
    href?: string;
  }

  const { variant = "plain", icon, label, href, children, class: extra, ...rest }: Props = $props();
  const classes = $derived(["button", variant, !children && "icon-only", extra]);
</script>

{#snippet content()}
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
{/snippet}

{#if href}
  <a class={classes} {href} aria-label={label} title={label}>{@render content()}</a>
{:else}
  <button type="button" class={classes} aria-label={label} title={label} {...rest}>
    {@render content()}
  </button>
{/if}
