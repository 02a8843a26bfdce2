// Copies all that a site keeps in a browser to JSON and back: localStorage, and every IndexedDB database.
import type { Page } from '@playwright/test';

/** Runs in a page. Bytes become `{ $bytes: text }`, a character to a byte, and any other value that JSON would lose is an error. */
async function readStorage() {
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    const stores = [];
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      if (store.indexNames.length > 0) throw new Error(`The indexes of ${storeName} would be lost`);
      const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      const rows = keys.map((key, i) => ({ key, value: values[i] }));
      stores.push({ name: storeName, keyPath: store.keyPath, autoIncrement: store.autoIncrement, rows });
    }
    database.close();
    databases.push({ name, version, stores });
  }
  function encode(key, value) {
    const stored = this[key];
    if (stored instanceof Uint8Array) return { $bytes: Array.from(stored, (n) => String.fromCharCode(n)).join('') };
    const isPlain = stored !== Object(stored) || [Object, Array].includes(stored.constructor);
    if (!isPlain) throw new Error(`A ${stored.constructor.name} would be lost`);
    return value;
  }
  return JSON.stringify({ localStorage: { ...localStorage }, databases }, encode);
}

/** Runs in a page. */
async function writeStorage(json) {
  const decode = (_, value) => (value?.$bytes ? Uint8Array.from(value.$bytes, (c) => c.charCodeAt(0)) : value);
  const storage = JSON.parse(json, decode);
  for (const [key, value] of Object.entries(storage.localStorage)) localStorage.setItem(key, value);
  for (const { name, version, stores } of storage.databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, autoIncrement, rows } of stores) {
        const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
        for (const { key, value } of rows) store.put(value, keyPath ? undefined : key);
      }
    };
    await new Promise((resolve, reject) => {
      request.onsuccess = resolve;
      request.onerror = () => reject(request.error);
    });
    request.result.close();
  }
}

/** Goes to a page of the site that doesn't run the app, so that nothing else is using the storage. */
const leaveApp = (page: Page, siteUrl: string) => page.goto(`${siteUrl}network.json`);

/** This closes the app in that page. */
export async function exportStorage(page: Page, siteUrl: string) {
  await leaveApp(page, siteUrl);
  return JSON.parse(await page.evaluate(readStorage));
}

/** For a browser that has not opened the site yet. */
export async function importStorage(page: Page, siteUrl: string, storage: unknown) {
  await leaveApp(page, siteUrl);
  await page.evaluate(writeStorage, JSON.stringify(storage));
}
