-- All that a node asks of Redis. One call carries a batch of requests, and is atomic.
-- docs/contributor/storage.md lists the keys. Nothing here may fail after its first write.

local node, channels, requests = unpack(cmsgpack.unpack(ARGV[1]))
local call = redis.call
local META, NODES, IDS = 'plansza:meta', 'plansza:nodes', 'plansza:ids'
local RESTING = 'plansza:resting'
-- In stored names, a `shelf` is a list, a `card` a listing, and `standing` a node's presence.
local STREAM, LOG, LIST = 'plansza:stream:', 'plansza:log:', 'plansza:shelf:'
local WAKES, PRESENCE = 'plansza:wakes:', 'plansza:standing:'
local NOBODY, TOMBSTONE = '', -1
local WRITTEN, CONFLICT, ERASED, FULL = 0, 1, 2, 3

-- Beyond maxmemory, Redis refuses a script's first write if it could need memory, and no later one.
-- So a SET that does nothing finds out, a DEL opens the way, and only what would grow is refused.
local probe = redis.pcall('SET', 'plansza:probe', '', 'XX')
local full = type(probe) == 'table' and string.find(probe.err or '', 'OOM') ~= nil
if full then
  call('DEL', 'plansza:probe')
end

local clock = call('TIME')
local wall = clock[1] * 1000 + math.floor(clock[2] / 1000)
local presence_changed = {}
local ops = {}

local function head_of(stream)
  return tonumber(call('HGET', STREAM .. stream, 'head')) or 0
end

-- Presence

local function people_key(role, stream)
  return 'plansza:' .. role .. 's:' .. stream
end

local function set_presence(owner, stream, person, role)
  local field = stream .. ' ' .. person
  local was = call('HGET', PRESENCE .. owner, field)
  if was and call('HINCRBY', people_key(was, stream), person, -1) <= 0 then
    call('HDEL', people_key(was, stream), person)
  end
  if role then
    call('HINCRBY', people_key(role, stream), person, 1)
    call('HSET', PRESENCE .. owner, field, role)
  else
    call('HDEL', PRESENCE .. owner, field)
  end
  presence_changed[stream] = true
end

function ops.set_presence(stream, person, role)
  set_presence(node, stream, person, role)
end

function ops.attendance(stream, people)
  local present = {}
  for i, person in ipairs(people) do
    present[i] = call('HEXISTS', people_key('player', stream), person)
      + call('HEXISTS', people_key('observer', stream), person)
  end
  return { call('HLEN', people_key('observer', stream)), present }
end

function ops.observers(streams)
  local counts = {}
  for i, stream in ipairs(streams) do
    counts[i] = call('HLEN', people_key('observer', stream))
  end
  return counts
end

-- Nodes and game time

-- Removes a node: its people count as gone, and any other node may claim its streams.
local function remove_node(gone)
  for _, field in ipairs(call('HKEYS', PRESENCE .. gone)) do
    local stream, person = string.match(field, '^(.*) (.-)$')
    set_presence(gone, stream, person, false)
  end
  local wakes = call('ZRANGE', WAKES .. gone, 0, -1, 'WITHSCORES')
  for i = 1, #wakes, 2 do
    call('HSET', STREAM .. wakes[i], 'claim', NOBODY)
    call('ZADD', WAKES .. NOBODY, wakes[i + 1], wakes[i])
  end
  call('DEL', WAKES .. gone)
  call('ZREM', NODES, gone)
end

-- From format 1 to 2: every row gets its checksum, as in rows.py.
local function migrate()
  for _, stream in ipairs(call('ZRANGE', IDS, 0, -1)) do
    local rows = call('LRANGE', LOG .. stream, 0, -1)
    for i, row in ipairs(rows) do
      local checksum = tonumber(string.sub(redis.sha1hex(stream .. row), 1, 8), 16)
      rows[i] = row .. struct.pack('>I4', checksum)
    end
    call('DEL', LOG .. stream)
    for i = 1, #rows, 1000 do
      call('RPUSH', LOG .. stream, unpack(rows, i, math.min(i + 999, #rows)))
    end
    local list_name, claim = unpack(call('HMGET', STREAM .. stream, 'shelf', 'claim'))
    if list_name == '' and not call('ZSCORE', WAKES .. (claim or NOBODY), stream) then
      call('ZADD', RESTING, wall, stream)
    end
  end
  -- A new `born` cuts off any older node that still runs, before it can write a row.
  call('HINCRBY', META, 'born', 1)
  call('HSET', META, 'format', 2)
end

function ops.migrate()
  if call('HGET', META, 'format') == '1' then
    migrate()
  end
end

function ops.join(former_name, format, secret, run, address)
  local stored, its_run, at = unpack(call('HMGET', META, 'format', 'run', 'at'))
  if tonumber(stored or 0) > format then
    error({ err = 'ERR it holds format ' .. stored .. ', from a newer Plansza: upgrade to use it' })
  end
  if tonumber(stored or format) < format then
    migrate() -- an older dump was loaded under a running node
  end
  if not stored then
    call('HSET', META, 'format', format, 'secret', secret, 'born', wall)
    call('HSET', META, 'time', 0, 'hold', 0, 'at', wall, 'streams', 0)
  elseif its_run ~= run then
    call('HSET', META, 'at', 0) -- Redis has restarted: a gap, however short
  end
  call('HSET', META, 'run', run, 'address', address)
  remove_node(former_name)
  local born, its_secret = unpack(call('HMGET', META, 'born', 'secret'))
  return { tonumber(born), its_secret, tonumber(at) or 0 }
end

-- Starts every batch. `used` is the latest game time that the batch's events may hold.
function ops.heartbeat(born, used, lead_ms, hold_ms, silence_ms)
  local meta = call('HMGET', META, 'born', 'time', 'hold', 'at')
  if born and tonumber(meta[1]) ~= born then
    error({ err = 'ERR its data has been deleted' })
  end
  local time, hold, passed = tonumber(meta[2]), tonumber(meta[3]), math.max(0, wall - meta[4])
  if passed > lead_ms or full then
    hold = hold_ms
  else
    time, hold = time + math.max(0, passed - hold), math.max(0, hold - passed)
  end
  if hold > 0 then
    time = math.max(time, used)
  end
  call('HSET', META, 'time', time, 'hold', hold, 'at', wall)
  local is_new = call('ZADD', NODES, wall, node)
  for _, silent in ipairs(call('ZRANGEBYSCORE', NODES, '-inf', wall - silence_ms)) do
    remove_node(silent)
  end
  return { time, hold, wall, is_new, full and 1 or 0 }
end

function ops.memory()
  local info = redis.pcall('INFO', 'memory') -- a host may forbid it
  local function field(name)
    return type(info) == 'string' and tonumber(string.match(info, '\n' .. name .. ':(%d+)')) or 0
  end
  return { field('used_memory') - field('mem_not_counted_for_evict'), field('maxmemory') }
end

function ops.leave(silence_ms)
  remove_node(node)
  if call('ZCOUNT', NODES, wall - silence_ms, '+inf') == 0 then
    call('HSET', META, 'at', 0) -- the last node to leave stops game time
  end
end

-- Streams

local function write(claimant, stream, expected, rows, wake, list_name, listing, keep)
  local key = STREAM .. stream
  local head, number, old_list, claim = unpack(call('HMGET', key, 'head', 'number', 'shelf', 'claim'))
  head = tonumber(head) or 0
  if head ~= expected then
    return head == TOMBSTONE and ERASED or CONFLICT
  end
  if not number then
    number = call('HINCRBY', META, 'streams', 1)
    call('HSET', key, 'number', number)
    call('ZADD', IDS, 0, stream)
  end
  call('HSET', key, 'head', head + #rows, 'shelf', list_name or '', 'card', listing or '', 'claim', claimant)
  for _, row in ipairs(rows) do
    call('RPUSH', LOG .. stream, row)
  end
  if keep then
    call('LTRIM', LOG .. stream, -keep, -1)
  end
  if claim and (claim ~= claimant or not wake) then
    call('ZREM', WAKES .. claim, stream)
  end
  if wake then
    call('ZADD', WAKES .. claimant, wake, stream)
  end
  if not (wake or list_name) then
    call('ZADD', RESTING, wall, stream)
  end
  if (old_list or '') ~= (list_name or '') then
    call('ZREM', LIST .. (old_list or ''), stream)
    if list_name then
      call('ZADD', LIST .. list_name, number, stream)
    end
  end
  return WRITTEN
end

-- The writer claims the stream's next wake: it has the state in memory, and its job in hand.
function ops.append(stream, expected, rows, wake, list_name, listing, keep, deletes)
  if full and not deletes then
    return FULL
  end
  local outcome = write(node, stream, expected, rows, wake, list_name, listing, keep)
  if outcome == WRITTEN and #rows > 0 then
    call('PUBLISH', channels .. stream, cmsgpack.pack(rows))
  end
  return outcome
end

function ops.restore(appends)
  if full and #appends[1][3] > 0 then -- with no rows, it only lifts a tombstone
    return FULL
  end
  local streams = {}
  for i, append in ipairs(appends) do
    streams[i] = append[1]
    if head_of(append[1]) > 0 then
      return CONFLICT
    end
  end
  local erased_with = call('HGET', STREAM .. streams[1], 'erased_with')
  for _, stream in ipairs(erased_with and cmsgpack.unpack(erased_with) or {}) do
    if head_of(stream) == TOMBSTONE then
      call('DEL', STREAM .. stream)
    end
  end
  for _, append in ipairs(appends) do
    call('HDEL', STREAM .. append[1], 'head')
    write(node, unpack(append))
  end
  call('PUBLISH', channels, cmsgpack.pack(streams))
  return WRITTEN
end

local function remove(stream)
  local list_name, claim = unpack(call('HMGET', STREAM .. stream, 'shelf', 'claim'))
  call('ZREM', LIST .. (list_name or ''), stream)
  call('ZREM', WAKES .. (claim or NOBODY), stream)
  call('ZREM', IDS, stream)
  call('ZREM', RESTING, stream)
  call('DEL', STREAM .. stream, LOG .. stream)
end

function ops.erase(streams)
  for _, stream in ipairs(streams) do
    remove(stream)
    call('HSET', STREAM .. stream, 'head', TOMBSTONE)
  end
  call('HSET', STREAM .. streams[1], 'erased_with', cmsgpack.pack(streams))
  call('PUBLISH', channels, cmsgpack.pack(streams))
end

function ops.resting(ms, limit)
  return call('ZRANGEBYSCORE', RESTING, '-inf', wall - ms, 'LIMIT', 0, limit)
end

-- No tombstone: a node that still has a copy finds the log shorter, and reads it again.
function ops.expire(verdicts)
  for _, verdict in ipairs(verdicts) do
    local stream, head, expires = unpack(verdict)
    if head_of(stream) == head then
      call('ZREM', RESTING, stream)
      if expires then
        remove(stream)
      end
    end
  end
end

function ops.read(stream, after)
  local head = math.max(0, head_of(stream))
  if head < after then
    return CONFLICT
  end
  local rows = head > after and call('LRANGE', LOG .. stream, after - head, -1) or {}
  return { head, cmsgpack.pack(rows) }
end

function ops.read_all(streams)
  local logs = {}
  for i, stream in ipairs(streams) do
    logs[i] = ops.read(stream, 0)
  end
  return logs
end

function ops.due(by, limit)
  local free = call('ZRANGEBYSCORE', WAKES .. NOBODY, '-inf', by, 'WITHSCORES', 'LIMIT', 0, limit)
  for i = 1, #free, 2 do
    call('ZREM', WAKES .. NOBODY, free[i])
    call('ZADD', WAKES .. node, free[i + 1], free[i])
    call('HSET', STREAM .. free[i], 'claim', node)
  end
  return call('ZRANGEBYSCORE', WAKES .. node, '-inf', by, 'LIMIT', 0, limit)
end

function ops.find(prefix)
  local newest, its_number = false, 0
  for _, stream in ipairs(call('ZRANGEBYLEX', IDS, '[' .. prefix, '[' .. prefix .. '~')) do
    local number = tonumber(call('HGET', STREAM .. stream, 'number'))
    if number > its_number then
      newest, its_number = stream, number
    end
  end
  return newest
end

function ops.mentioning(prefix, text)
  local found = {}
  for _, stream in ipairs(call('ZRANGEBYLEX', IDS, '[' .. prefix, '[' .. prefix .. '~')) do
    if string.find(call('LINDEX', LOG .. stream, 0) or '', text, 1, true) then
      found[#found + 1] = stream
    end
  end
  return found
end

function ops.count(prefix)
  return call('ZLEXCOUNT', IDS, '[' .. prefix, '[' .. prefix .. '~')
end

function ops.count_waking()
  local count = call('ZCARD', WAKES .. NOBODY)
  for _, each in ipairs(call('ZRANGE', NODES, 0, -1)) do
    count = count + call('ZCARD', WAKES .. each)
  end
  return count
end

function ops.listings(list_name, limit)
  local listings = {}
  for i, stream in ipairs(call('ZREVRANGE', LIST .. list_name, 0, limit - 1)) do
    listings[i] = call('HGET', STREAM .. stream, 'card')
  end
  return listings
end

local results = {}
for i, request in ipairs(requests) do
  results[i] = ops[request[1]](unpack(request, 2)) or false
end
for stream in pairs(presence_changed) do
  call('PUBLISH', channels .. stream, '')
end
return results
