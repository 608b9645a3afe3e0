vcl 4.1;
# Two instances of the site behind Varnish 7. Add a backend for each further instance.

import directors;

probe healthz {
  .url = "/healthz";
  .interval = 1s;
  .timeout = 3s;
  .window = 3;
  .threshold = 2;
  .initial = 2;
}

backend one { .host = "127.0.0.1"; .port = "3001"; .probe = healthz; }
backend two { .host = "127.0.0.1"; .port = "3002"; .probe = healthz; }

sub vcl_init {
  # An address always goes to the same instance, so each picture is resized once.
  new sites = directors.shard();
  sites.add_backend(one);
  sites.add_backend(two);
  sites.reconfigure();
}

sub vcl_recv {
  # The site reads no cookie, and those of statistics scripts would turn caching off.
  unset req.http.Cookie;
  if (req.url ~ "^/(healthz|readyz|metrics)") { return (pass); }
  if (req.restarts == 0) {
    # While all is well, an edit shows within a minute.
    set req.grace = 10s;
    unset req.http.X-Second-Attempt;
  } else {
    # The first attempt failed, so an old copy will do.
    set req.grace = 7d;
    set req.http.X-Second-Attempt = "yes";
  }
}

sub vcl_backend_fetch {
  # Each further try goes to the other instance.
  if (bereq.http.X-Second-Attempt) {
    set bereq.backend = sites.backend(by=URL, healthy=ALL, alt=(bereq.retries + 1) % 2);
  } else {
    set bereq.backend = sites.backend(by=URL, healthy=ALL, alt=bereq.retries % 2);
  }
}

sub keep_the_old_copy {
  # Abandoning a fetch leaves the stored copy alone, and takes a waiting visitor to vcl_synth.
  if (bereq.is_bgfetch || !(bereq.uncacheable || bereq.http.X-Second-Attempt)) { return (abandon); }
}

sub vcl_backend_response {
  # A 200 with no-store is a makeshift page, such as About while WordPress is down.
  if (beresp.status >= 500 || (beresp.status == 200 && beresp.http.Cache-Control ~ "no-store")) {
    call keep_the_old_copy;
  }
  # Pages whose language comes from Accept-Language are private, and the built-in rules never store those.
  if (beresp.status < 400 && beresp.http.Cache-Control ~ "public") { set beresp.grace = 7d; }
  # Varnish fetches a video whole, and answers Range requests from its own copy.
}

sub vcl_backend_error {
  if (bereq.retries < 2) { return (retry); }
  call keep_the_old_copy;
}

sub vcl_synth {
  if (resp.status == 503 && req.restarts == 0) { return (restart); }
}
