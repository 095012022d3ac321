import socket
import subprocess

import pytest

from tests.support.player import Player
from tests.support.programs import program

pytestmark = pytest.mark.elsewhere

# Its stock types, and nothing else that a game could need. It takes over a socket that is already listening.
CONFIG = """daemon off; user root; pid nginx.pid; events {{}}
http {{
  include /etc/nginx/mime.types; default_type application/octet-stream; access_log off;
  server {{ listen 127.0.0.1:{port}; location /games/mines/ {{ alias {site}/; }} }}
}}"""


def test_the_game_plays_on_stock_nginx_and_then_offline(site, tmp_path, page):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        port = listener.getsockname()[1]
        (tmp_path / "nginx.conf").write_text(CONFIG.format(port=port, site=site))
        command = [program("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        nginx = subprocess.Popen(command, env={"NGINX": f"{listener.fileno()};"}, pass_fds=[listener.fileno()])
    with nginx:
        try:
            player = Player(page, f"http://127.0.0.1:{port}/games/mines/").visit("beginner/K3F9Q").begin()
            page.wait_for_selector("html[data-offline=ready]")
        finally:
            nginx.terminate()
    assert player.reload().win().stats("Beginner")[0] == "1"
