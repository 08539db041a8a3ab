// Watches what a solution does with JavaScript's built-in objects.
"use strict";

// What solutions add to, or change. Each board must find them as they were.
/** @type {object[]} */
const shared = [globalThis, Math, Object, Array, String, ...[Object, Array, String, Number, Set, Map, Function].map((type) => type.prototype)];

/** Returns a function that undoes what a solution has done to the built-in objects. */
function remember() {
  const { defineProperty, defineProperties, getOwnPropertyDescriptor } = Object;
  /** @type {(target: any, how: PropertyDescriptor) => PropertyDescriptor} */
  const removable = (target, how) => (shared.includes(target) ? { ...how, configurable: true } : how);
  Object.defineProperty = (target, key, how) => defineProperty(target, key, removable(target, how));
  Object.defineProperties = (target, all) =>
    defineProperties(target, Object.fromEntries(Object.entries(all).map(([key, how]) => [key, removable(target, how)])));
  const before = shared.map((object) => new Map(Reflect.ownKeys(object).map((key) => [key, getOwnPropertyDescriptor(object, key)])));
  return () =>
    shared.forEach((object, i) => {
      for (const key of i === 0 ? Object.keys(object) : Reflect.ownKeys(object)) {
        const how = before[i].get(key);
        if (!how) Reflect.deleteProperty(object, key);
        else if (i > 0 && how.writable && Reflect.get(object, key) !== how.value) defineProperty(object, key, how);
      }
    });
}

// What the judge's Node.js has, and older ones and browsers may lack.
/** @type {[owner: object, names: string][]} */
const ADDITIONS = [
  [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"],
  [Array.prototype, "at findLast findLastIndex toReversed toSorted toSpliced with"],
  [Object.getPrototypeOf(Object.getPrototypeOf([].values())), "drop every filter find flatMap forEach map reduce some take toArray"],
  [String.prototype, "at"],
  [Object, "groupBy hasOwn"],
  [Map, "groupBy"],
  [globalThis, "structuredClone"],
];

/**
 * Has a function told of each of those that is asked for, and is not here.
 * @param {(name: string) => void} tell
 */
function watchForAdditions(tell) {
  for (const [owner, names] of ADDITIONS) {
    for (const name of names.split(" ")) {
      if (Reflect.get(owner, name) === undefined) whenMissed(owner, name, () => tell(name));
    }
  }
}

/**
 * JavaScript lets some mistakes pass without a word. An edit that makes one only switches a piece of
 * code off, and teaches nothing, though the solution may then pass. This has a function told of them.
 * @param {(what: string) => void} tell
 */
function watchForAccidents(tell) {
  const { sort } = Array.prototype;
  /** @this {unknown[]} */
  function sortByNumbers(/** @type {((a: unknown, b: unknown) => number) | undefined} */ compare) {
    return sort.call(this, compare && ((a, b) => {
      const order = compare(a, b);
      if (Number.isNaN(order)) tell("the comparator gives NaN");
      return order;
    }));
  }
  Object.defineProperty(Array.prototype, "sort", { value: sortByNumbers });
  for (const [type, lacking] of /** @type {const} */ ([[Array, "size"], [String, "size"], [Set, "length"], [Map, "length"]])) {
    whenMissed(type.prototype, lacking, () => tell(`${type.name} has no ${lacking}`));
  }
}

/**
 * Calls a function whenever a property that an object lacks is asked for. It can still be given one.
 * @param {object} object
 * @param {string} key
 * @param {() => void} tell
 */
function whenMissed(object, key, tell) {
  Object.defineProperty(object, key, {
    configurable: true,
    get: () => void tell(),
    set(value) {
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
    },
  });
}

module.exports = { remember, watchForAccidents, watchForAdditions };
