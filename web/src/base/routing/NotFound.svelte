<script lang="ts">
  import Button from "../ui/Button.svelte";
  import Page from "../ui/Page.svelte";
</script>

<Page
  title="Nothing here"
  lead="This address names no page of Plyproof. It may have been cut short."
>
  <div><Button href="#/" variant="primary">Review a game</Button></div>
</Page>
