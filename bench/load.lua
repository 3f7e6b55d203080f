-- Posts the body that wrk is given. Each %N in it becomes a number that counts up from the second argument.
local body, count

function init(args)
  body, count = args[1], tonumber(args[2])
  wrk.method, wrk.body = "POST", body
  wrk.headers["Content-Type"] = "application/json"
  if not count then return end
  request = function()
    count = count + 1
    return wrk.format(nil, nil, nil, (body:gsub("%%N", count)))
  end
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.status + errors.timeout
  print(string.format('{"requests":%d,"seconds":%f,"failed":%d,"p50":%f,"p99":%f}', summary.requests,
    summary.duration / 1e6, failed, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3))
end
