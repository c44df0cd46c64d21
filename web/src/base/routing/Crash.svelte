<script lang="ts">
  import { messageOf } from "../messageOf";
  import Button from "../ui/Button.svelte";
  import Notice from "../ui/Notice.svelte";
  import Page from "../ui/Page.svelte";

  const { error }: { error: unknown } = $props();
</script>

<Page title="This page could not be drawn" lead="Your saved reviews are not affected.">
  <Notice tone="error">{messageOf(error)}</Notice>
  <div class="row">
    <Button variant="primary" onclick={() => location.reload()}>Reload</Button>
    <Button href="#/">Go to the start</Button>
  </div>
</Page>
