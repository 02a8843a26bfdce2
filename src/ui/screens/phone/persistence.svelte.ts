let isGranted = $state<boolean | null>(null);
let wasAsked = false;

/** Whether the browser has promised not to clear this site's storage by itself. */
export const persistence = {
  /** Null until it has answered, and where it can't be asked. */
  get isGranted() {
    return isGranted;
  },
  /** Firefox puts the question to the player, so it is asked once a visit. */
  ask() {
    if (wasAsked) return;
    wasAsked = true;
    navigator.storage?.persist?.().then(
      (answer) => (isGranted = answer),
      () => undefined,
    );
  },
};
