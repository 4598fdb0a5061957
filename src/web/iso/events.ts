/** `Table` gives each event's name and what it carries. */
export interface Events<Table> {
  /** Returns the function that stops listening. */
  on<Name extends keyof Table>(name: Name, listener: (event: Table[Name]) => void): () => void;
  emit<Name extends keyof Table>(name: Name, event: Table[Name]): void;
}

export function createEvents<Table>(): Events<Table> {
  const listeners: { [Name in keyof Table]?: Set<(event: Table[Name]) => void> } = {};
  return {
    on(name, listener) {
      (listeners[name] ??= new Set()).add(listener);
      return () => void listeners[name]?.delete(listener);
    },
    emit(name, event) {
      for (const listener of [...(listeners[name] ?? [])]) listener(event);
    },
  };
}
