<!-- @component Whether the app works without a network, and the way to a waiting update. -->
<script lang="ts">
  import Button from "../../base/ui/Button.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import { activity } from "../../data/analysis";
  import { update } from "./announce.svelte";
  import { offline, saveApp } from "./offline.svelte";

  const SAYS = {
    ready: ["success", "Ready for offline use. Reviews need no network on this device."],
    saving: ["info", "Saving Plyproof for offline use…"],
    failed: [
      "warning",
      "Plyproof could not be saved for offline use. Check the network and free storage.",
    ],
    insecure: [
      "warning",
      "Offline use needs HTTPS. At this address, reviews work only while you are connected.",
    ],
    unsupported: [
      "warning",
      "This browser cannot keep Plyproof for offline use. A private window often cannot.",
    ],
  } as const;
  const [tone, text] = $derived(SAYS[offline.stage]);
</script>

<div class="stack" data-testid="offline" data-stage={offline.stage}>
  <Notice {tone}>{text}</Notice>
  {#if offline.stage === "failed"}
    <div class="row"><Button icon="retry" onclick={saveApp}>Save again</Button></div>
  {/if}
  {#if offline.updateReady}
    <div class="row">
      <p class="grow">A new version starts the next time you open Plyproof.</p>
      <Button icon="download" onclick={update}>Update now</Button>
    </div>
  {/if}
  {#if activity.cacheError}
    <Notice tone="warning">
      Searches cannot be stored ({activity.cacheError}), so an interrupted review starts over.
    </Notice>
  {/if}
</div>
