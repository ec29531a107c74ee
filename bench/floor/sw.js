self.oninstall = (event) => event.waitUntil(caches.open("floor").then((cache) => cache.add("./")));
self.onactivate = (event) => event.waitUntil(clients.claim());
self.onfetch = (event) => event.respondWith(caches.match("./"));
