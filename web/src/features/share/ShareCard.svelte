<!-- @component One of this device's shares: its link, where it stands, and Delete. -->
<script lang="ts">
  import { messageOf } from "../../base/messageOf";
  import Button from "../../base/ui/Button.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import { toast } from "../../base/ui/toast.svelte";
  import { holdings } from "./holdings";
  import LinkBox from "./LinkBox.svelte";
  import { shareLink } from "./links";
  import { outbox, withdraw } from "./outbox.svelte";
  import type { Share } from "./records";

  const { share, ply }: { share: Share; ply?: number | undefined } = $props();
  let confirming = $state(false);

  async function remove(): Promise<void> {
    const { key } = share;
    try {
      await withdraw(key);
      if (!outbox().some((other) => other.key === key)) toast("The share is deleted.");
    } catch (error) {
      toast(messageOf(error), { tone: "error" });
    }
  }
</script>

<div class="stack">
  {#if share.state === "deleting"}
    <Notice tone={share.error ? "warning" : "info"}>
      {#if share.error}
        Not deleted yet. {share.error} This device will keep trying.
      {:else}
        Deleting…
      {/if}
    </Notice>
  {:else if share.state === "refused"}
    <Notice tone="error">The server refused this share. {share.error}</Notice>
    <div class="row"><Button onclick={remove}>Remove</Button></div>
  {:else if share.state === "unsent" && !share.error}
    <Notice>Sending…</Notice>
  {:else if confirming}
    <p>Delete this share? Its link stops working for everyone. Your own review stays.</p>
    <div class="row">
      <Button variant="danger" icon="trash" onclick={remove} {@attach (button) => button.focus()}>
        Delete for good
      </Button>
      <Button onclick={() => (confirming = false)}>Keep it</Button>
    </div>
  {:else}
    <LinkBox url={shareLink(share.id, ply)}>
      <Button variant="danger" icon="trash" onclick={() => (confirming = true)}>Delete</Button>
    </LinkBox>
    {#if share.state === "unsent"}
      <Notice tone="warning">
        Not sent yet. {share.error} The link will work once Plyproof is open and online again.
      </Notice>
    {/if}
    <p class="small muted">Anyone with the link can see this review, {holdings(share)}.</p>
  {/if}
</div>
