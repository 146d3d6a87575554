import { createApp, h, ref, Transition } from 'vue';

/** An out-in transition waits for two frames before it swaps the stale price for the real one. */
createApp({
  setup() {
    const price = ref('$1');
    fetch('/price.json').then(async (response) => {
      price.value = await response.json();
    });
    return () => h(Transition, { mode: 'out-in' }, () => h('b', { id: 'p', key: price.value }, price.value));
  },
}).mount('#app');
