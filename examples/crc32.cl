// The CRC-32 of many records, four bytes a step, with the tables in LDS.
#include "workitem.h"

KERNEL void crc32_records(global const uint *data, global const uint *tables,
                          global uint *checksums, uint words_per_record) {
  local uint table[4][GROUP_SIZE];
  for (uint slice = 0; slice < 4; slice++)
    table[slice][local_id()] = tables[slice * GROUP_SIZE + local_id()];
  group_barrier();

  global const uint *record = data + global_id() * words_per_record;
  uint crc = ~0u;
  for (uint i = 0; i < words_per_record; i++) {
    crc ^= record[i];
    crc = table[3][crc & 255] ^ table[2][(crc >> 8) & 255] ^
          table[1][(crc >> 16) & 255] ^ table[0][crc >> 24];
  }
  checksums[global_id()] = ~crc;
}
