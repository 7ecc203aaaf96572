from live.pages.sockets import PageSocket

sockets = {"ws/pages/": PageSocket, "ws/pages/<path:page>": PageSocket}
