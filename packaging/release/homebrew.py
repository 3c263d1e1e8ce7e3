"""The formula for a Homebrew tap. It installs the release's tarballs, and so depends on nothing."""

from release.archives import archive_name
from release.contents import sha256

FORMULA = """\
class Riskgate < Formula
  desc "Guard for coding agents that has you confirm risky tool calls"
  homepage "{repository}"
  version "{version}"
  license "MIT"

{downloads}
  def install
    prefix.install "bin", "share"
  end

  def caveats
    "To register the hook with Claude Code, run: riskgate install"
  end

  test do
    assert_match "force-pushes", shell_output("#{{bin}}/riskgate check 'git push --force origin main'")
  end
end
"""
DOWNLOAD = """\
    on_{processor} do
      url "{repository}/releases/download/v{version}/{file}"
      sha256 "{sha256}"
    end
"""
PROCESSORS = {"x86_64": "intel", "arm64": "arm"}


def write_formula(release):
    names = {"repository": release.repository, "version": release.version}

    def download(target):
        file = archive_name(release, target)
        digest = sha256(release.output / file)
        return DOWNLOAD.format(processor=PROCESSORS[target.processor], file=file, sha256=digest, **names)

    blocks = []
    for system in ("macos", "linux"):
        downloads = [download(binary.target) for binary in release.binaries if binary.target.system == system]
        if downloads:
            blocks.append(f"  on_{system} do\n{''.join(downloads)}  end\n")
    (release.output / "riskgate.rb").write_text(FORMULA.format(downloads="\n".join(blocks), **names))
