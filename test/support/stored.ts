/** Rewrites stored state as the passing of time would have left it, and wakes the background. */
export async function editStates({ dashboard, api }, ids, state, meta = {}) {
  await dashboard.evaluate(
    ([ids, state, meta]) =>
      new Promise((resolve, reject) => {
        indexedDB.open('fieldwatch').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(['states', 'meta'], 'readwrite');
          const states = transaction.objectStore('states');
          for (const id of ids) states.get(id).onsuccess = ({ target }) => states.put({ ...target.result, ...state });
          for (const [key, value] of Object.entries(meta)) transaction.objectStore('meta').put(value, key);
          transaction.oncomplete = () => resolve(database.close());
          transaction.onerror = reject;
        };
      }),
    [ids, state, meta],
  );
  await api.markRead([]);
}
