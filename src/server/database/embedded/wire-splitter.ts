const LENGTH_BYTES = 4;

/** Cuts the bytes that a PostgreSQL client writes into whole messages. */
export class WireSplitter {
  private unread: Buffer = Buffer.alloc(0);
  /** The startup message, which comes first, is the only one with no type byte before its length. */
  private typeBytes = 0;

  split(chunks: readonly Uint8Array[]): Uint8Array[] {
    this.unread = Buffer.concat([this.unread, ...chunks]);
    const messages: Uint8Array[] = [];
    while (this.unread.length >= this.typeBytes + LENGTH_BYTES) {
      const size = this.typeBytes + this.unread.readUInt32BE(this.typeBytes);
      if (this.unread.length < size) break;
      // A copy: posting a view to the worker would clone the whole buffer behind it.
      messages.push(new Uint8Array(this.unread.subarray(0, size)));
      this.unread = this.unread.subarray(size);
      this.typeBytes = 1;
    }
    return messages;
  }
}
