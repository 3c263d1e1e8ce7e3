# Parses each text of a JSON array, runs none, and prints one JSON line for each: its errors and its commands' names.
param([string]$Path)

foreach ($text in [System.IO.File]::ReadAllText($Path) | ConvertFrom-Json) {
    $errors = $null
    $tree = [System.Management.Automation.Language.Parser]::ParseInput($text, [ref]$null, [ref]$errors)
    $commands = $tree.FindAll({ $args[0] -is [System.Management.Automation.Language.CommandAst] }, $true)
    @{ has_errors = $errors.Count -gt 0; commands = @($commands | ForEach-Object { $_.GetCommandName() }) } |
        ConvertTo-Json -Compress -EscapeHandling EscapeNonAscii
}
