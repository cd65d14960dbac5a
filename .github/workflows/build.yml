# Linux runs every test. The end-to-end tests need bash, GNU tools and an X server, so macOS and Windows
# run the unit tests, and all three then try their archives as a user would.
name: build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven

      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
          init-shell: none
      - name: All tests, and the archives
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH:$RUNNER_TEMP/bin" "JAVA_HOME=$JAVA_HOME" .ci/run
      # Without CI set, the tests that need Debian's PostgreSQL skip.
      - name: Unit tests, and the archives
        if: runner.os == 'macOS'
        run: env -u CI ./mvnw --batch-mode --no-transfer-progress package
      - name: Unit tests, and the archives
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          set CI=
          .\mvnw.cmd --batch-mode --no-transfer-progress package

      - name: Run the demo and a new plugin from each archive
        if: runner.os != 'Windows'
        run: |
          for archive in "$PWD"/distro/target/z3ed-*.{zip,tar.gz}; do
            cd "$(mktemp -d "$RUNNER_TEMP/my programs.XXXXXX")"
            case $archive in *.zip) unzip -q "$archive" ;; *) tar -xzf "$archive" ;; esac
            export YAZE_APP_DATA_DIR=$PWD/data
            ln -s z3ed-*/bin/z3ed z3ed
            ./z3ed demo
            ./z3ed plugin new mine
            (cd mine && ./mvnw --batch-mode --quiet package)
            ./z3ed plugin install mine
            ./z3ed example hello
            ./z3ed daemon stop
          done
      - name: Run the demo and a new plugin from each archive
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          foreach ($archive in Get-Item distro/target/z3ed-*.zip) {
            $folder = Join-Path $env:RUNNER_TEMP "my programs $($archive.BaseName)"
            Expand-Archive $archive $folder
            Set-Location $folder
            $env:YAZE_APP_DATA_DIR = Join-Path $folder data
            $z3ed = (Get-Item z3ed-*/bin/z3ed.cmd).FullName
            & $z3ed demo
            & $z3ed plugin new mine
            & mine/mvnw.cmd --batch-mode --quiet --file mine/pom.xml package
            & $z3ed plugin install mine
            & $z3ed example hello
          }

      - uses: actions/upload-artifact@v4
        with:
          name: z3ed-${{ runner.os }}
          path: |
            distro/target/z3ed-*.zip
            distro/target/z3ed-*.tar.gz
          if-no-files-found: error
