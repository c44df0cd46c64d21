<!-- @component A link that could not be opened. -->
<script lang="ts">
  import Button from "../../base/ui/Button.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import Page from "../../base/ui/Page.svelte";

  interface Props {
    title: string;
    cause: string;
    onretry?: (() => void) | undefined;
  }

  const { title, cause, onretry }: Props = $props();
</script>

<Page {title}>
  <Notice tone="warning">{cause}</Notice>
  <div class="row">
    {#if onretry}<Button variant="primary" icon="retry" onclick={onretry}>Try again</Button>{/if}
    <Button href="#/">Review a game of your own</Button>
  </div>
</Page>
